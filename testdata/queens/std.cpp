// Queens: backtracking, a row at a time. | 皇后问题：逐行回溯。
#include <iostream>
#include <string>
using namespace std;

int n, ways;
string board[12];
// Whether each column, each / diagonal and each \ diagonal has a queen.
// 每一列、每条 / 斜线、每条 \ 斜线上是否已有皇后。
bool in_column[12], in_rising[23], in_falling[23];

// The rows before this one have their queens. | 前 row 行已经放好。
void place(int row) {
    if (row == n) {
        ways++;  // Found | 找到
        return;
    }
    for (int column = 0; column < n; column++) {
        int rising = row + column, falling = row - column + n - 1;
        if (in_column[column] || in_rising[rising] || in_falling[falling]) continue;
        if (board[row][column] == '#') continue;
        in_column[column] = in_rising[rising] = in_falling[falling] = true;  // Visit | 访问
        place(row + 1);
        in_column[column] = in_rising[rising] = in_falling[falling] = false;  // Undo | 恢复现场
    }
}

int main() {
    cin >> n;
    for (int row = 0; row < n; row++) cin >> board[row];
    place(0);
    cout << ways << "\n";
    return 0;
}
