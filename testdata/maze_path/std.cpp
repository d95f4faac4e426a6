// Maze Path: BFS that notes parents. | 迷宫问题：BFS，记录前驱。
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};

struct Cell {
    int row, column;
};

// Rows and columns count from 1. The border round the maze is not open, so no step needs a
// bounds test.
// 行列从 1 开始编号。迷宫外面的一圈边框不可走，所以不必判断越界。
int rows, columns;
bool is_open[1002][1002];
Cell parents[1002][1002];
// The row of a cell's parent, until the cell is reached.
// 还没到达的格子，其前驱的行号是这个值。
const int UNSEEN = 0;

// The route from this cell to the exit. | 从这个格子到出口的路径。
vector<Cell> route_from(Cell cell) {
    vector<Cell> route = {cell};
    while (cell.row != rows || cell.column != columns) {
        cell = parents[cell.row][cell.column];
        route.push_back(cell);
    }
    return route;
}

// Searches from the exit, so each cell's parent is one step nearer to the exit.
// 从出口开始搜索，所以每个格子的前驱都比它离出口近一步。
vector<Cell> shortest_route() {
    queue<Cell> q;
    parents[rows][columns] = {rows, columns};
    q.push({rows, columns});  // Push | 入队
    while (!q.empty()) {
        Cell cell = q.front();  // Visit | 访问
        q.pop();
        if (cell.row == 1 && cell.column == 1) {
            return route_from(cell);  // Found | 找到
        }
        for (int way = 0; way < 4; way++) {
            int r = cell.row + DOWN[way], c = cell.column + RIGHT[way];
            if (is_open[r][c] && parents[r][c].row == UNSEEN) {
                parents[r][c] = cell;
                q.push({r, c});  // Push | 入队
            }
        }
    }
    return {};
}

int main() {
    ios::sync_with_stdio(false);
    cin >> rows;
    columns = rows;
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            int mark;
            cin >> mark;
            is_open[row][column] = (mark == 0);
        }
    }
    // The output counts from 0. | 输出的坐标从 0 开始，所以要减 1。
    for (Cell cell : shortest_route()) {
        cout << cell.row - 1 << " " << cell.column - 1 << "\n";
    }
    return 0;
}
