// The usual solution: the plain simulation, in a room with a border of walls.
#include <cstdio>
#include <vector>

int main() {
    enum { DIRTY, WALL, CLEAN };
    const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    int n, m, r, c, d, cleaned = 0;
    if (scanf("%d %d %d %d %d", &n, &m, &r, &c, &d) != 5) return 1;
    std::vector<std::vector<int>> room(n, std::vector<int>(m));
    for (auto &row : room)
        for (int &cell : row)
            if (scanf("%d", &cell) != 1) return 1;
    while (room[r][c] != WALL) {
        cleaned += room[r][c] == DIRTY;
        room[r][c] = CLEAN;
        int step = -1;
        for (int turns = 0; turns < 4 && step < 0; turns++) {
            d = (d + 3) % 4;
            if (room[r + dr[d]][c + dc[d]] == DIRTY) step = 1;
        }
        r += step * dr[d];
        c += step * dc[d];
    }
    printf("%d\n", cleaned);
}
