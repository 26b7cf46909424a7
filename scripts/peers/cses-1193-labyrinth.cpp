// Tuned: breadth-first search from B on a flat array with a border of walls, and no checks.
#include <cstdio>
#include <cstring>

#include "slurp.h"

constexpr int WIDTH = 1001;
static char map[1002 * WIDTH], path[1000001];
static int queue[1000001];

int main() {
    char *at = slurp();
    const int rows = number(at), cols = number(at);
    for (int r = 0; r < rows; r++) std::memcpy(map + (r + 1) * WIDTH, at + r * (cols + 1), cols);
    const auto locate = [](char mark) {
        return int(static_cast<char *>(std::memchr(map, mark, sizeof map)) - map);
    };
    const int start = locate('A'), goal = locate('B');
    map[start] = '.';
    int tail = 0;
    queue[tail++] = goal;
    const auto visit = [&](int cell, char back) {
        if (map[cell] != '.') return;
        map[cell] = back;
        queue[tail++] = cell;
    };
    for (int head = 0; head < tail && map[start] == '.'; head++) {
        const int cell = queue[head];
        visit(cell - WIDTH, 'D');
        visit(cell + 1, 'L');
        visit(cell + WIDTH, 'U');
        visit(cell - 1, 'R');
    }
    if (map[start] == '.') return puts("NO") < 0;
    int len = 0;
    for (int cell = start; cell != goal;) {
        const char move = path[len++] = map[cell];
        cell += move == 'U' ? -WIDTH : move == 'D' ? WIDTH : move == 'L' ? -1 : 1;
    }
    printf("YES\n%d\n%s\n", len, path);
}
