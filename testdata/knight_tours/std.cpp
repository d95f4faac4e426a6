// Knight's Tours: backtracking. | 马走日：回溯。
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

// The squares are numbered row by row, from 0. | 格子从 0 开始逐行编号。
int rows, columns;
vector<int> jumps[81];  // Where a knight can go from each square. | 从每个格子能跳到哪些格子。
bool visited[81];

// A jump changes one of the row and the column by 1, and the other by 2.
// 马跳一步，行号和列号一个变化 1，另一个变化 2。
bool is_jump(int a, int b) {
    return abs(a / columns - b / columns) * abs(a % columns - b % columns) == 2;
}

// The ways to visit `square` and then all the `left` other squares that are not yet visited.
// 走到 square 之后还剩 left 个格子没走，返回把它们走完的方案数。
int tours(int square, int left) {  // Visit | 访问
    if (left == 0) return 1;  // Found | 找到
    int count = 0;
    visited[square] = true;
    for (int next : jumps[square]) {
        if (!visited[next]) count += tours(next, left - 1);
    }
    visited[square] = false;  // Undo. | 恢复现场。
    return count;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int row, column;
        cin >> rows >> columns >> row >> column;
        int squares = rows * columns;
        for (int from = 0; from < squares; from++) {
            jumps[from].clear();
            for (int to = 0; to < squares; to++) {
                if (is_jump(from, to)) jumps[from].push_back(to);
            }
        }
        cout << tours(row * columns + column, squares - 1) << "\n";
    }
    return 0;
}
