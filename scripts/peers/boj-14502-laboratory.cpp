// Tuned: the lab is one 64-bit word, and a step of the flood is four shifts.
#include <algorithm>
#include <cstdint>
#include <cstdio>

#include "slurp.h"

using Cells = std::uint64_t;
constexpr Cells NOT_FIRST_COLUMN = 0xfefefefefefefefe;

int main() {
    char *at = slurp();
    const int rows = number(at), cols = number(at);
    Cells of_kind[3] = {};
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) of_kind[number(at)] |= Cells{1} << (8 * r + c);
    int most = 0;
    // The lowest bits of a, b and c are the walls.
    for (Cells a = of_kind[0]; a; a &= a - 1)
        for (Cells b = a & (a - 1); b; b &= b - 1)
            for (Cells c = b & (b - 1); c; c &= c - 1) {
                Cells open = of_kind[0] ^ (a & -a) ^ (b & -b) ^ (c & -c);
                for (Cells front = of_kind[2]; front; open ^= front)
                    front = open & (front << 8 | front >> 8 | (front << 1 & NOT_FIRST_COLUMN) |
                                    (front & NOT_FIRST_COLUMN) >> 1);
                if (open) most = std::max(most, __builtin_popcountll(open));
            }
    printf("%d\n", most);
}
