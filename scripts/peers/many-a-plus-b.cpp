// Many A + B as fast as a contestant writes it: streamed buffers, eight digits in at a time, four
// out at a time from a table. It checks nothing, and knows no sign and no CRLF.
#include <cstdint>
#include <cstring>
#include <unistd.h>

namespace {

using u64 = std::uint64_t;
constexpr int SIZE = 1 << 16, MARGIN = 64;
char in[SIZE + MARGIN], out[SIZE + MARGIN];

struct Table {
    char digits[10000][4] = {};
    constexpr Table() {
        for (int n = 0; n < 10000; n++)
            for (int i = 3, rest = n; i >= 0; i--, rest /= 10) digits[n][i] = char('0' + rest % 10);
    }
};
constexpr Table TABLE;
constexpr u64 POWERS[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};

// Moves the unread bytes to the front, reads until a line is sure to be whole, and gives the end.
char *refill(const char *at, const char *end) {
    std::memmove(in, at, end - at);
    char *last = in + (end - at);
    for (ssize_t got = 1; got > 0 && last < in + MARGIN; last += got)
        got = read(0, last, in + SIZE - last);
    *last = '\n';
    return last;
}

void flush(const char *end) {
    for (const char *at = out; at < end;) {
        const ssize_t sent = write(1, at, end - at);
        if (sent < 0) _exit(1);
        at += sent;
    }
}

inline u64 fold(u64 word) {
    word = (word & 0x0f0f0f0f0f0f0f0f) * (10 << 8 | 1) >> 8;
    word = (word & 0x00ff00ff00ff00ff) * (100 << 16 | 1) >> 16;
    return (word & 0x0000ffff0000ffff) * (10000ULL << 32 | 1) >> 32;
}

inline u64 take(const char *&at) {
    for (u64 value = 0;; at += 8) {
        u64 word;
        std::memcpy(&word, at, 8);
        if (const u64 blanks = ~word & 0x1010101010101010) {
            const int count = __builtin_ctzll(blanks) / 8;
            at += count + 1;
            return value * POWERS[count] + fold(word << 8 << (56 - 8 * count));
        }
        value = value * 100000000 + fold(word);
    }
}

inline char *four(char *to, u64 value) {
    std::memcpy(to, TABLE.digits[value], 4);
    return to + 4;
}

inline char *eight(char *to, u64 value) { return four(four(to, value / 10000), value % 10000); }

inline char *up_to_four(char *to, u64 value) {
    const int zeros = (value < 10) + (value < 100) + (value < 1000);
    std::uint32_t text;
    std::memcpy(&text, TABLE.digits[value], 4);
    text >>= 8 * zeros;
    std::memcpy(to, &text, 4);
    return to + 4 - zeros;
}

inline char *up_to_eight(char *to, u64 value) {
    return value < 10000 ? up_to_four(to, value) : four(up_to_four(to, value / 10000), value % 10000);
}

inline char *put(char *to, u64 value) {
    constexpr u64 E8 = 100000000;
    if (value < E8) return up_to_eight(to, value);
    if (value < E8 * E8) return eight(up_to_eight(to, value / E8), value % E8);
    return eight(eight(up_to_four(to, value / E8 / E8), value / E8 % E8), value % E8);
}

}  // namespace

int main() {
    const char *at = in, *end = refill(in, in);
    char *to = out;
    for (u64 count = take(at); count > 0; count--) {
        if (end - at < MARGIN) {
            end = refill(at, end);
            at = in;
        }
        const u64 a = take(at), b = take(at);
        to = put(to, a + b);
        *to++ = '\n';
        if (to >= out + SIZE) {
            flush(to);
            to = out;
        }
    }
    flush(to);
}
