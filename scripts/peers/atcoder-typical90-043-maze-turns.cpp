// Tuned: breadth-first search over straight runs, on a flat array with a border of walls.
#pragma GCC optimize("O3")
#include <cstdio>
#include <utility>

#include "stream.h"

constexpr int ACROSS = 1, UPRIGHT = 2, BOTH = 3;
static unsigned char unswept[1002 * 1001];
static int lists[2][1000001];

int main() {
    const int rows = take_number(), width = take_number() + 1;
    const auto take_cell = [&] {
        const int row = take_number();
        return row * width + take_number() - 1;
    };
    const int start = take_cell(), goal = take_cell();
    for (int r = 1; r <= rows; r++) {
        const char *row = take(width);
        for (int c = 0; c < width; c++) unswept[r * width + c] = row[c] == '.' ? BOTH : 0;
    }
    int *corners = lists[0], *reached = lists[1], count = 0, turns = 0;
    const auto sweep = [&](int from, int run) {
        const auto go = [&](long cell, long step) {
            for (; const int runs = unswept[cell]; cell += step) {
                reached[count] = cell;
                count += runs == BOTH;
                unswept[cell] = runs ^ run;
            }
        };
        const int step = run == ACROSS ? 1 : width;
        go(from, step);
        go(from - step, -step);
    };
    sweep(start, ACROSS);
    sweep(start, UPRIGHT);
    for (; unswept[goal] == BOTH && count; turns++) {
        std::swap(corners, reached);
        for (int i = 0, end = std::exchange(count, 0); i < end; i++)
            if (const int run = unswept[corners[i]]) sweep(corners[i], run);
    }
    printf("%d\n", turns);
}
