// The reader benchmark's work, with scanf. Usage: scanf integers|spaced|packed
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int integers(void) {
    int count;
    unsigned long long sum = 0;
    if (scanf("%d", &count) != 1) return 1;
    while (count--) {
        long long value;
        if (scanf("%lld", &value) != 1) return 1;
        sum += (unsigned long long)value;
    }
    printf("%lld\n", (long long)sum);
    return 0;
}

static int grid(int packed) {
    static char cells[4000][4001];
    int rows, cols, ones = 0;
    if (scanf("%d %d", &rows, &cols) != 2 || rows > 4000 || cols > 4000) return 1;
    for (int r = 0; r < rows; r++) {
        if (packed && scanf("%4000s", cells[r]) != 1) return 1;
        for (int c = 0; !packed && c < cols; c++) {
            int cell;
            if (scanf("%d", &cell) != 1) return 1;
            cells[r][c] = (char)('0' + cell);
        }
    }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) ones += cells[r][c] == '1';
    printf("%d\n", ones);
    return 0;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    return strcmp(argv[1], "integers") == 0 ? integers() : grid(strcmp(argv[1], "packed") == 0);
}
