// Tuned: floods one layer of warps at a time, on a flat array with a border of walls. One load
// tests a whole row of a warp's block.
#include <cstdint>
#include <cstdio>
#include <cstring>

#include "slurp.h"

constexpr int WIDTH = 1004;
static bool unseen[1005 * WIDTH];
static int queue[1000001];

int main() {
    char *at = slurp();
    const int rows = number(at), cols = number(at);
    const auto cell_at = [&] {
        const int row = number(at);
        return (row + 1) * WIDTH + number(at) + 1;
    };
    const int start = cell_at(), goal = cell_at();
    for (int r = 0; r < rows; r++, at += cols + 1)
        for (int c = 0; c < cols; c++) unseen[(r + 2) * WIDTH + c + 2] = at[c] == '.';
    int tail = 0;
    const auto visit = [&](int cell) {
        queue[tail] = cell;
        tail += unseen[cell];
        unseen[cell] = false;
    };
    visit(start);
    for (int warps = 0, first = 0; first < tail; warps++) {
        for (int head = first; head < tail; head++) {
            const int cell = queue[head];
            visit(cell - WIDTH);
            visit(cell + 1);
            visit(cell + WIDTH);
            visit(cell - 1);
        }
        if (!unseen[goal]) return printf("%d\n", warps) < 0;
        for (const int last = tail; first < last; first++) {
            for (int r = -2; r <= 2; r++) {
                const int left = queue[first] + r * WIDTH - 2;
                std::uint64_t five;
                std::memcpy(&five, unseen + left, 8);
                if (five << 24)
                    for (int c = 0; c < 5; c++) visit(left + c);
            }
        }
    }
    puts("-1");
}
