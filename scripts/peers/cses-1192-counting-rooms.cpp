// Tuned: union-find over each row's runs of floor, which are found without a branch.
#include <cstdio>

#include "slurp.h"

static int parent[500001], edges[2][1002];

static int find(int run) {
    while (parent[run] != run) run = parent[run] = parent[parent[run]];
    return run;
}

int main() {
    char *at = slurp();
    const int rows = number(at), cols = number(at);
    int runs = 0, joins = 0, above = 0;
    for (int r = 0; r < rows; r++, at += cols + 1) {
        int *now = edges[r & 1], count = 0;
        const int *old = edges[~r & 1];
        // The line ends on both sides count as walls.
        for (int c = 0; c <= cols; c++) {
            now[count] = c;
            count += (at[c] == '.') != (at[c - 1] == '.');
        }
        count /= 2;
        for (int i = 0; i < count; i++) parent[runs + i] = runs + i;
        for (int i = 0, j = 0; i < count && j < above;) {
            if (now[2 * i] < old[2 * j + 1] && old[2 * j] < now[2 * i + 1]) {
                const int a = find(runs + i), b = find(runs - above + j);
                joins += a != b;
                parent[a] = b;
            }
            const bool ends_first = now[2 * i + 1] < old[2 * j + 1];
            i += ends_first;
            j += !ends_first;
        }
        runs += count;
        above = count;
    }
    printf("%d\n", runs - joins);
}
