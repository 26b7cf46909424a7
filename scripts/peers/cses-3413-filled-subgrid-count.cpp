// Tuned: keeps two rows. The bounds from the row above are vectorised, and the run of equal letters
// is counted without a branch.
#pragma GCC optimize("O3")
#include <algorithm>
#include <cstdio>

#include "stream.h"

static char above[3001];
static short sides[3001], bounds[3001] = {1};
static unsigned long long squares[256];

int main() {
    const int side = take_number(), letters = take_number();
    for (int r = 0; r < side; r++) {
        const char *row = take(side + 1);
        for (int c = 1; c < side; c++) {
            const short same = -((above[c - 1] == row[c]) & (above[c] == row[c]));
            const short a = sides[c - 1], b = sides[c];
            bounds[c] = 1 + (same & (a < b ? a : b));
        }
        unsigned run = 0, left = 0;
        for (int c = 0; c < side; c++) {
            const unsigned letter = static_cast<unsigned char>(row[c]);
            run = (run & -(letter == left)) + 1;
            left = letter;
            const unsigned largest = std::min<unsigned>(run, bounds[c]);
            sides[c] = largest;
            squares[letter] += largest;
        }
        std::memcpy(above, row, side);
    }
    for (int k = 0; k < letters; k++) printf("%llu\n", squares['A' + k]);
}
