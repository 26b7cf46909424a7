// Tuned: tries a letter and follows what it forces, without a branch. A limit that grows keeps it
// linear. It tries the letters in the same order as src/main.rs, so it finds the same answer.
#pragma GCC optimize("O3")
#include <algorithm>
#include <cstdio>

#include "slurp.h"

using Letters = unsigned char;
constexpr int CELLS = 502 * 501;
static Letters options[CELLS], left[CELLS];
static int changed[CELLS];

enum Trial { FITS, CLASHES, TOO_LONG };

static Trial try_letter(int width, int first, Letters letter, int limit) {
    left[first] = letter;
    changed[0] = first;
    int done = 0, count = 1;
    bool clashes = false;
    for (; done < std::min(count, limit) && !clashes; done++) {
        const int cell = changed[done];
        const Letters taken = left[cell];
        for (const int next : {cell - width, cell - 1, cell + 1, cell + width}) {
            const Letters letters = left[next];
            changed[count] = next;
            count += (letters & taken) != 0;
            clashes |= letters == taken;
            left[next] = letters & ~taken;
        }
    }
    if (done == count && !clashes) return FITS;
    for (int i = 0; i < count; i++) left[changed[i]] = options[changed[i]];
    return clashes ? CLASHES : TOO_LONG;
}

static bool settle(int width, int cell) {
    const Letters both = left[cell];
    Letters letter = both & -both;
    for (int limit = 1;; limit *= 4, letter ^= both) {
        const Trial trial = try_letter(width, cell, letter, limit);
        if (trial != TOO_LONG) return trial == FITS || try_letter(width, cell, both ^ letter, CELLS) == FITS;
    }
}

int main() {
    char *at = slurp();
    const int rows = number(at), width = number(at) + 1, cells = rows * width;
    // The line ends are the border.
    for (int i = 0; i < cells; i++)
        left[width + i] = options[width + i] = (at[i] == 'A') * 6 + (at[i] == 'B') * 5 + (at[i] == 'C') * 3;
    for (int cell = width; cell < width + cells; cell++)
        if ((left[cell] & (left[cell] - 1)) && !settle(width, cell)) return puts("IMPOSSIBLE") < 0;
    for (int i = 0; i < cells; i++) at[i] = left[width + i] ? 'A' + left[width + i] / 2 : '\n';
    return write(1, at, cells) != cells;
}
