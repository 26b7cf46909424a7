// Stdin through one small buffer, for large grids with LF line ends. That is faster than holding
// the whole input, because the buffer's memory is used again.
#pragma once
#include <unistd.h>

#include <cstring>

// The next `count` bytes. They last until the next call, and 64 bytes past them may be read.
inline const char *take(int count) {
    constexpr int SIZE = 1 << 16;
    static char text[SIZE + 64];
    static int at, end;
    if (end - at < count) {
        std::memmove(text, text + at, end - at);
        end -= at;
        at = 0;
        for (ssize_t got; end < count && (got = read(0, text + end, SIZE - end)) > 0;) end += got;
    }
    at += count;
    return text + at - count;
}

// Takes a number and the one blank after it.
inline int take_number() {
    int value = 0;
    for (char digit; (digit = *take(1)) >= '0';) value = value * 10 + (digit - '0');
    return value;
}
