// Red and Black: DFS. | 红与黑：DFS。
#include <cstring>
#include <iostream>
using namespace std;

const char BLACK = '.', RED = '#';
// Left, up, right and down. | 左、上、右、下。
const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};

// Rows and columns count from 1. The border is red, so no step needs a bounds test.
// 行列从 1 开始编号，四周留一圈红砖，就不用判断越界。
char room[22][22];

// Paints this tile red, and all the black tiles that can be reached from it. Returns how many.
// 把这块砖和从它能走到的黑砖都涂红，返回涂了几块。
int paint(int row, int column) {
    room[row][column] = RED;  // Visit | 访问
    int tiles = 1;
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (room[r][c] == BLACK) tiles += paint(r, c);
    }
    return tiles;  // Show | 演示
}

int main() {
    int columns, rows;
    while (cin >> columns >> rows && columns != 0) {
        memset(room, RED, sizeof room);
        int start_row = 0, start_column = 0;
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= columns; c++) {
                cin >> room[r][c];
                if (room[r][c] == '@') {
                    start_row = r;
                    start_column = c;
                }
            }
        }
        cout << paint(start_row, start_column) << "\n";
    }
    return 0;
}
