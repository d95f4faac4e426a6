// Keys and Doors: BFS on a cell and a set of keys. | 钥匙和门：以位置和钥匙的集合为状态的 BFS。
#include <iostream>
#include <queue>
#include <string>
using namespace std;

// Left, up, right and down. | 左、上、右、下。
const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};

// Bit 0 of `keys` is 1 if key a is in hand, bit 1 if key b is, and so on.
// keys 的二进制第 0 位表示有没有钥匙 a，第 1 位表示有没有钥匙 b，依此类推。
struct Entry {
    int row, column, keys, steps;
};

int rows, columns, kinds;
string maze[30];
bool seen[30][30][1 << 10];

// From this cell to T, or -1 if there is no route. | 从这个格子到 T 的最少步数；到不了则返回 -1。
int fewest_steps(int row, int column) {
    queue<Entry> q;
    seen[row][column][0] = true;
    q.push({row, column, 0, 0});  // Push | 入队
    while (!q.empty()) {
        Entry here = q.front();  // Visit | 访问
        q.pop();
        if (maze[here.row][here.column] == 'T') return here.steps;  // Found | 找到
        for (int way = 0; way < 4; way++) {
            int r = here.row + DOWN[way], c = here.column + RIGHT[way];
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            char mark = maze[r][c];
            int keys = here.keys;
            if (mark == '#') continue;
            if (mark >= 'A' && mark <= 'J' && (keys & (1 << (mark - 'A'))) == 0) continue;
            if (mark >= 'a' && mark <= 'j') keys |= 1 << (mark - 'a');
            if (!seen[r][c][keys]) {
                seen[r][c][keys] = true;
                q.push({r, c, keys, here.steps + 1});  // Push | 入队
            }
        }
    }
    return -1;
}

int main() {
    cin >> rows >> columns >> kinds;
    for (int row = 0; row < rows; row++) cin >> maze[row];
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (maze[row][column] == 'S') cout << fewest_steps(row, column) << "\n";
        }
    }
    return 0;
}
