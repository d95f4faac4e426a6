// Maze Path, AcWing 1076: BFS that notes parents. | 迷宫问题（AcWing 1076）：BFS，记录前驱。
#include <iostream>
#include <queue>
using namespace std;

const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};

struct Cell {
    int row, column;
};

// The maze is in rows and columns 1 to n. The border round it is not open, so no step needs a
// bounds test.
// 迷宫存放在第 1 到 n 行、第 1 到 n 列。外面的一圈边框不可走，所以不必判断越界。
int n;
bool is_open[1002][1002];
bool seen[1002][1002];
Cell parents[1002][1002];

// Searches from the exit, so each cell's parent is one step nearer to the exit.
// 从出口开始搜索，所以每个格子的前驱都比它离出口近一步。
void find_parents() {
    queue<Cell> q;
    seen[n][n] = true;
    q.push({n, n});  // Push | 入队
    while (!q.empty()) {
        Cell cell = q.front();  // Visit | 访问
        q.pop();
        if (cell.row == 1 && cell.column == 1) return;  // Found | 找到
        for (int way = 0; way < 4; way++) {
            int r = cell.row + DOWN[way], c = cell.column + RIGHT[way];
            if (is_open[r][c] && !seen[r][c]) {
                seen[r][c] = true;
                parents[r][c] = cell;
                q.push({r, c});  // Push | 入队
            }
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    for (int row = 1; row <= n; row++) {
        for (int column = 1; column <= n; column++) {
            int mark;
            cin >> mark;
            is_open[row][column] = (mark == 0);
        }
    }
    find_parents();
    Cell cell = {1, 1};
    while (true) {
        cout << cell.row - 1 << " " << cell.column - 1 << "\n";
        if (cell.row == n && cell.column == n) break;
        cell = parents[cell.row][cell.column];
    }
    return 0;
}
