// The usual solution: a std::stack, and one printf for each pop.
#include <cstdio>
#include <stack>
#include <string>
#include <vector>

int main() {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    std::vector<std::string> maze(n);
    std::stack<std::pair<int, int>> stack;
    for (int r = 0; r < n; r++) {
        static char row[10001];
        if (scanf("%10000s", row) != 1) return 1;
        maze[r] = row;
        if (auto c = maze[r].find('e'); c != std::string::npos) stack.emplace(r, c);
    }
    while (!stack.empty()) {
        auto [r, c] = stack.top();
        stack.pop();
        printf("(%d, %d)\n", r, c);
        if (maze[r][c] == 'x') {
            printf("Maze Search Success\n");
            return 0;
        }
        maze[r][c] = '.';
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y >= 0 && y < n && x >= 0 && x < m && (maze[y][x] == '0' || maze[y][x] == 'x'))
                stack.emplace(y, x);
        }
    }
    printf("Maze Search Fail\n");
}
