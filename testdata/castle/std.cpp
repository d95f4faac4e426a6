// The Castle: flood fill. | 城堡问题：洪水填充。
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

// West, north, east and south: the wall that would stop the step, and where the step goes.
// 依次是西、北、东、南：挡住这一步的墙，以及行号和列号各加多少。
const int WALL[4] = {1, 2, 4, 8};
const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};

int rows, columns;
int plan[50][50];
bool seen[50][50];

// Marks the room that holds this cell as seen, and returns its area.
// 标记这个格子所在的整个房间，返回它的面积。
int fill(int row, int column) {
    int area = 0;
    queue<pair<int, int>> q;
    seen[row][column] = true;
    q.push({row, column});  // Push | 入队
    while (!q.empty()) {
        pair<int, int> cell = q.front();  // Visit | 访问
        q.pop();
        area++;
        for (int way = 0; way < 4; way++) {
            int r = cell.first + DOWN[way], c = cell.second + RIGHT[way];
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if ((plan[cell.first][cell.second] & WALL[way]) == 0 && !seen[r][c]) {
                seen[r][c] = true;
                q.push({r, c});  // Push | 入队
            }
        }
    }
    return area;
}

int main() {
    cin >> rows >> columns;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) cin >> plan[row][column];
    }
    int rooms = 0, largest = 0;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (!seen[row][column]) {
                rooms++;
                largest = max(largest, fill(row, column));
            }
        }
    }
    cout << rooms << "\n" << largest << "\n";
    return 0;
}
