// Maze Path: BFS that notes parents. | 迷宫问题：BFS，记录前驱。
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
Cell parents[1002][1002];
// The row of a cell's parent, until the cell is reached.
// 还没到达的格子，其前驱的行号是这个值。
const int UNSEEN = 0;

// Prints the route from this cell to the exit. | 输出从这个格子到出口的路径。
void route_from(Cell cell) {
    while (true) {
        cout << cell.row - 1 << " " << cell.column - 1 << "\n";
        if (cell.row == n && cell.column == n) break;
        cell = parents[cell.row][cell.column];
    }
}

// Searches from the exit, so each cell's parent is one step nearer to the exit.
// 从出口开始搜索，所以每个格子的前驱都比它离出口近一步。
void shortest_route() {
    queue<Cell> q;
    parents[n][n] = {n, n};
    q.push({n, n});  // Push | 入队
    while (!q.empty()) {
        Cell cell = q.front();  // Visit | 访问
        q.pop();
        if (cell.row == 1 && cell.column == 1) {
            route_from(cell);  // Found | 找到
            return;
        }
        for (int way = 0; way < 4; way++) {
            int r = cell.row + DOWN[way], c = cell.column + RIGHT[way];
            if (is_open[r][c] && parents[r][c].row == UNSEEN) {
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
    shortest_route();
    return 0;
}
