// Tries every order in which to fetch keys. Each walk to the next key is measured by going over the
// whole maze until no distance improves.
// 枚举取钥匙的所有顺序。每一段路的长度，靠反复扫描整个迷宫、直到距离不再变小来求。
#include <cstdio>

const int NEVER = 1000000;
int rows, columns, kinds, fewest = NEVER;
char maze[32][33];  // It has a border of zeros. | 四周留一圈 0。
bool has[10];

bool is_open(char mark) {
    return mark >= 'A' && mark <= 'J' ? has[mark - 'A'] : mark != '#';
}

void walk_from(int row, int column, int so_far) {
    int steps[32][32];
    for (int r = 0; r < 32; r++) {
        for (int c = 0; c < 32; c++) steps[r][c] = NEVER;
    }
    steps[row][column] = so_far;
    for (bool improved = true; improved;) {
        improved = false;
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= columns; c++) {
                int around[4] = {steps[r - 1][c], steps[r + 1][c], steps[r][c - 1], steps[r][c + 1]};
                for (int before : around) {
                    if (is_open(maze[r][c]) && before + 1 < steps[r][c]) {
                        steps[r][c] = before + 1;
                        improved = true;
                    }
                }
            }
        }
    }
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= columns; c++) {
            if (steps[r][c] >= fewest) continue;
            if (maze[r][c] == 'T') fewest = steps[r][c];
            int key = maze[r][c] - 'a';
            if (key >= 0 && key < kinds && !has[key]) {
                has[key] = true;
                walk_from(r, c, steps[r][c]);
                has[key] = false;
            }
        }
    }
}

int main() {
    if (scanf("%d %d %d", &rows, &columns, &kinds) != 3) return 1;
    for (int r = 1; r <= rows; r++) {
        if (scanf("%30s", maze[r] + 1) != 1) return 1;
    }
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= columns; c++) {
            if (maze[r][c] == 'S') walk_from(r, c, 0);
        }
    }
    printf("%d\n", fewest == NEVER ? -1 : fewest);
    return 0;
}
