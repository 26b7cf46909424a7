// Tuned: iterative deepening in steps of two, bounded by half the tiles' distances from home. Swaps
// that share no cell are tried in one order only.
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "slurp.h"

constexpr int FIRST[12] = {0, 1, 3, 4, 6, 7, 0, 1, 2, 3, 4, 5};
constexpr int SECOND[12] = {1, 2, 4, 5, 7, 8, 3, 4, 5, 6, 7, 8};
static int board[9], steps[9][9];
static unsigned after[12];

static bool can_sort(int distance, int swaps, unsigned untried) {
    if (distance == 0) return true;
    for (; untried; untried &= untried - 1) {
        const int index = __builtin_ctz(untried), a = FIRST[index], b = SECOND[index];
        const int *x = steps[board[a]], *y = steps[board[b]];
        const int next = distance + x[b] + y[a] - x[a] - y[b];
        if (next > 2 * (swaps - 1)) continue;
        std::swap(board[a], board[b]);
        if (can_sort(next, swaps - 1, after[index])) return true;
        std::swap(board[a], board[b]);
    }
    return false;
}

int main() {
    char *at = slurp();
    int distance = 0, inversions = 0;
    for (int a = 0; a < 9; a++) {
        board[a] = number(at) - 1;
        for (int b = 0; b < 9; b++) steps[a][b] = abs(a / 3 - b / 3) + abs(a % 3 - b % 3);
        for (int b = 0; b < a; b++) inversions += board[b] > board[a];
        distance += steps[a][board[a]];
    }
    const auto cells = [](int swap) { return 1 << FIRST[swap] | 1 << SECOND[swap]; };
    for (int last = 0; last < 12; last++)
        for (int next = 0; next < 12; next++)
            if (next > last || (next < last && (cells(next) & cells(last)))) after[last] |= 1u << next;
    int swaps = distance / 2 + (distance / 2 + inversions) % 2;
    while (!can_sort(distance, swaps, 0xfff)) swaps += 2;
    printf("%d\n", swaps);
}
