// The usual solution: for each move, a table of how many walks end on each cell.
#include <cstdio>
#include <vector>

int main() {
    const long long MOD = 1000000007;
    int m, n, moves, row, col;
    if (scanf("%d %d %d %d %d", &m, &n, &moves, &row, &col) != 5) return 1;
    std::vector<std::vector<int>> walks(m, std::vector<int>(n)), next = walks;
    walks[row][col] = 1;
    long long left = 0;
    while (moves--) {
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                long long edges = (r == 0) + (r == m - 1) + (c == 0) + (c == n - 1), sum = 0;
                if (edges) left = (left + edges * walks[r][c]) % MOD;
                if (r > 0) sum += walks[r - 1][c];
                if (r < m - 1) sum += walks[r + 1][c];
                if (c > 0) sum += walks[r][c - 1];
                if (c < n - 1) sum += walks[r][c + 1];
                next[r][c] = static_cast<int>(sum % MOD);
            }
        }
        walks.swap(next);
    }
    printf("%lld\n", left);
}
