// Tuned: one row at a time, with a bit for each cell that a best walk reaches. An addition carries
// those bits along the row.
#include <emmintrin.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>

#include "stream.h"

using Bits = std::uint64_t;
static char best[6000 + 64];
static Bits tied[48];

// Of 64 bytes, those in which a is less than b.
static Bits less_than(const char *a, const char *b) {
    const auto part = [&](int at) {
        const auto load = [=](const char *bytes) { return _mm_loadu_si128(reinterpret_cast<const __m128i *>(bytes + at)); };
        return Bits(_mm_movemask_epi8(_mm_cmplt_epi8(load(a), load(b)))) << at;
    };
    return part(0) | part(16) | part(32) | part(48);
}

static int first_better(const char *row, const char *known) {
    for (Bits word = 0, carry = 0;; word++, row += 64, known += 64) {
        if (!(tied[word] | carry)) continue;
        const Bits less = less_than(row, known), equal = ~(less | less_than(known, row));
        const Bits starts = equal & tied[word];
        const Bits entered = tied[word] | ((equal + starts + carry) ^ equal ^ starts);
        tied[word] = entered & equal;
        carry = tied[word] >> 63;
        if (entered & less) return 64 * word + __builtin_ctzll(entered & less);
    }
}

int main() {
    const int side = take_number();
    std::memset(best, 'Z' + 1, 2 * side - 1);
    tied[0] = 1;
    for (int r = 0; r < side; r++) {
        const char *row = take(side + 1);
        const int col = first_better(row, best + r);
        std::memcpy(best + r + col, row + col, side - col);
        tied[col / 64] |= ~Bits{0} << col % 64;
        std::fill(tied + col / 64 + 1, tied + 48, ~Bits{0});
    }
    puts(best);
}
