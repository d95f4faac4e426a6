// Lake Counting: flood fill. | 池塘计数：洪水填充。
#include <iostream>
#include <queue>
#include <string>
#include <utility>
using namespace std;

// To the eight cells that touch a cell: how far down, and how far to the right.
// 走到周围八个格子时，行号和列号各加多少。
const int DOWN[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int RIGHT[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

int rows, columns;
string field[1000];

// Turns the pond that holds this cell into dry land.
// 把这个格子所在的池塘整个变成旱地。
void drain(int row, int column) {
    queue<pair<int, int>> q;
    field[row][column] = '.';
    q.push({row, column});  // Push | 入队
    while (!q.empty()) {
        pair<int, int> cell = q.front();  // Visit | 访问
        q.pop();
        for (int way = 0; way < 8; way++) {
            int r = cell.first + DOWN[way], c = cell.second + RIGHT[way];
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (field[r][c] == 'W') {
                field[r][c] = '.';
                q.push({r, c});  // Push | 入队
            }
        }
    }
}

int main() {
    cin >> rows >> columns;
    for (int row = 0; row < rows; row++) cin >> field[row];
    int ponds = 0;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (field[row][column] == 'W') {
                ponds++;
                drain(row, column);
            }
        }
    }
    cout << ponds << "\n";
    return 0;
}
