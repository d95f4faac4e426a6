// Matrix Distance: multi-source BFS. | 矩阵距离：多源 BFS。
#include <iostream>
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
int rows, columns;
char matrix[1002][1002];
int distances[1002][1002];

// The queue is q[head] to q[tail - 1]. Each cell joins it once.
// 队列是 q[head] 到 q[tail - 1] 这一段。每个格子只入队一次。
Cell q[1000 * 1000];

void find_distances() {
    int head = 0, tail = 0;
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            if (matrix[row][column] == '1') {
                distances[row][column] = 0;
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
}

// Reading a char skips blanks, so the digits may have spaces between them or not.
// 用 cin 读入 char 会跳过空白，所以数字之间有没有空格都可以。
int main() {
    ios::sync_with_stdio(false);
    cin >> rows >> columns;
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) cin >> matrix[row][column];
    }
    find_distances();
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            cout << distances[row][column] << (column < columns ? " " : "\n");
        }
    }
    return 0;
}
