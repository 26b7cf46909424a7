// All of stdin in one static buffer, for inputs of about a megabyte with LF line ends.
#pragma once
#include <unistd.h>

inline char *slurp() {
    static char text[1 << 21];
    char *end = text;
    for (ssize_t got; (got = read(0, end, text + sizeof text - 1 - end)) > 0;) end += got;
    return text;
}

// Takes a number and the one blank after it.
inline int number(char *&at) {
    int value = 0;
    while (*at >= '0') value = value * 10 + (*at++ - '0');
    at++;
    return value;
}
