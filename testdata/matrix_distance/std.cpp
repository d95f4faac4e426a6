// Matrix Distance: multi-source BFS. | 矩阵距离：多源 BFS。
#include <iostream>
#include <string>
using namespace std;

const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};
const int UNSEEN = -1;

struct Cell {
    int row, column;
};

// The matrix is in the rows and columns from 1 on. The border has the distance 0, like the ones.
// That keeps the search off it, with no bounds test.
// 矩阵从第 1 行、第 1 列开始存放。边框的距离和 1 一样是 0，搜索不会走上去，所以不必判断越界。
int distances[1002][1002];

// The queue is q[head] to q[tail - 1]. Each cell joins it once.
// 队列是 q[head] 到 q[tail - 1] 这一段。每个格子只入队一次。
Cell q[1000 * 1000];
int head, tail;

int main() {
    ios::sync_with_stdio(false);
    int rows, columns;
    cin >> rows >> columns;
    for (int row = 1; row <= rows; row++) {
        string digits;
        cin >> digits;
        for (int column = 1; column <= columns; column++) {
            if (digits[column - 1] == '1') {
                q[tail++] = {row, column};  // Push | 入队
            } else {
                distances[row][column] = UNSEEN;
            }
        }
    }
    while (head < tail) {
        Cell cell = q[head++];  // Visit | 访问
        for (int way = 0; way < 4; way++) {
            int r = cell.row + DOWN[way], c = cell.column + RIGHT[way];
            if (distances[r][c] == UNSEEN) {
                distances[r][c] = distances[cell.row][cell.column] + 1;
                q[tail++] = {r, c};  // Push | 入队
            }
        }
    }
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            cout << distances[row][column] << (column < columns ? " " : "\n");
        }
    }
    return 0;
}
