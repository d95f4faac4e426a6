// The Chivalrous Cow: BFS. | 武士风度的牛：BFS。
#include <iostream>
#include <queue>
#include <string>
using namespace std;

// How far down a jump goes, and how far to the right. | 跳一次，行号和列号各加多少。
const int DOWN[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

struct Entry {
    int row, column, jumps;
};

int rows, columns;
string field[150];
bool seen[150][150];

// From the cow's cell to the hay, or -1 if there is no route.
// 从牛所在的格子到草的最少跳跃次数；到不了则返回 -1。
int fewest_jumps(int row, int column) {
    queue<Entry> q;
    seen[row][column] = true;
    q.push({row, column, 0});  // Push | 入队
    while (!q.empty()) {
        Entry here = q.front();  // Visit | 访问
        q.pop();
        if (field[here.row][here.column] == 'H') return here.jumps;  // Found | 找到
        for (int way = 0; way < 8; way++) {
            int r = here.row + DOWN[way], c = here.column + RIGHT[way];
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (field[r][c] != '*' && !seen[r][c]) {
                seen[r][c] = true;
                q.push({r, c, here.jumps + 1});  // Push | 入队
            }
        }
    }
    return -1;
}

int main() {
    cin >> columns >> rows;  // The columns come first. | 先给列数，再给行数。
    for (int row = 0; row < rows; row++) cin >> field[row];
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (field[row][column] == 'K') cout << fewest_jumps(row, column) << "\n";
        }
    }
    return 0;
}
