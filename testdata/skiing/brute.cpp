// Finds the cells on which a run of 1 cell can end, then a run of 2, and so on until there are none.
// 依次求出经过 1 格、2 格……的路线可以停在哪些格子，直到一个也没有为止。
#include <cstdio>
#include <cstring>

int n, heights[42][42];
bool can_end[42][42], could_end[42][42];  // Both have a border of false. | 四周都留一圈 false。

bool slides(int from_row, int from_column, int row, int column) {
    return could_end[from_row][from_column] && heights[from_row][from_column] > heights[row][column];
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            if (scanf("%d", &heights[r][c]) != 1) return 1;
            can_end[r][c] = true;
        }
    }
    int cells = 0;
    for (bool is_any = true; is_any; cells++) {
        memcpy(could_end, can_end, sizeof can_end);
        is_any = false;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                can_end[r][c] = slides(r - 1, c, r, c) || slides(r + 1, c, r, c) ||
                                slides(r, c - 1, r, c) || slides(r, c + 1, r, c);
                if (can_end[r][c]) is_any = true;
            }
        }
    }
    printf("%d\n", cells);
    return 0;
}
