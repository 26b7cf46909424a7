// Tuned: breadth-first search by sideways moves, over words that hold 64 cells of a column.
#pragma GCC optimize("O3")
#include <cstdint>
#include <cstdio>
#include <utility>

#include "stream.h"

using Cells = std::uint64_t;
constexpr unsigned WIDTH = 2001, WORDS = 34 * WIDTH;
static Cells unseen[WORDS], entered[WORDS];
static unsigned lists[2][WORDS];

// Eight rows are packed into bytes first, so that more columns fit in a vector.
static int read_words(int rows, int cols) {
    int free = 0;
    for (int top = 0; top < rows; top += 8) {
        unsigned char bytes[WIDTH] = {};
        for (int r = top; r < top + 8 && r < rows; r++) {
            const char *row = take(cols + 1);
            const unsigned char bit = 1 << (r - top);
            for (int c = 0; c < cols; c++) bytes[c] |= row[c] == '.' ? bit : 0;
        }
        for (int c = 0; c < cols; c++) unseen[(top / 64 + 1) * WIDTH + c] |= Cells{bytes[c]} << top % 64;
    }
    for (const Cells word : unseen) free += __builtin_popcountll(word);
    return free;
}

static Cells whole_runs(Cells cells, Cells free) {
    if (!((cells << 1 | cells >> 1) & free & ~cells)) return cells;
    Cells clear = free & free >> 1;
    for (int jump = 1; jump < 64; jump *= 2) {
        cells |= (cells & clear) << jump | (cells >> jump & clear);
        clear &= clear >> jump;
    }
    return cells;
}

int main() {
    const int rows = take_number(), cols = take_number(), row = take_number() - 1, col = take_number() - 1;
    const int max_lefts = take_number(), max_rights = take_number();
    int reached = read_words(rows, cols);
    const auto enter = [](unsigned word, Cells cells, unsigned *&top) {
        if (!(cells &= unseen[word])) return;
        if (!entered[word]) *top++ = word;
        entered[word] |= cells;
    };
    unsigned *top = lists[0];
    enter((row / 64 + 1) * WIDTH + col, Cells{1} << row % 64, top);
    for (int sideways = 0; top != lists[sideways & 1]; sideways++) {
        unsigned *next = lists[~sideways & 1];
        while (top != lists[sideways & 1]) {
            const unsigned word = *--top;
            const Cells runs = whole_runs(std::exchange(entered[word], 0), unseen[word]);
            unseen[word] ^= runs;
            enter(word - WIDTH, runs << 63, top);
            enter(word + WIDTH, runs >> 63, top);
            const int lefts = (sideways - (int(word % WIDTH) - col)) / 2;
            if (lefts < max_lefts) enter(word - 1, runs, next);
            if (sideways - lefts < max_rights) enter(word + 1, runs, next);
        }
        top = next;
    }
    for (const Cells word : unseen) reached -= __builtin_popcountll(word);
    printf("%d\n", reached);
}
