// Tries every way to give each row a column of its own, and then tests every pair of queens.
// 枚举给每行分配不同列的所有方法，再逐对检查皇后。
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main() {
    int n, columns[12], ways = 0;
    char board[12][13];
    if (scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++) {
        if (scanf("%12s", board[row]) != 1) return 1;
        columns[row] = row;
    }
    do {
        bool is_legal = true;
        for (int row = 0; row < n && is_legal; row++) {
            if (board[row][columns[row]] == '#') is_legal = false;
            for (int above = 0; above < row; above++) {
                if (abs(columns[row] - columns[above]) == row - above) is_legal = false;
            }
        }
        if (is_legal) ways++;
    } while (std::next_permutation(columns, columns + n));
    printf("%d\n", ways);
    return 0;
}
