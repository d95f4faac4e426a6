// Maze: DFS. | 迷宫：DFS。
#include <cstring>
#include <iostream>
using namespace std;

const char OPEN = '.', BLOCKED = '#';
// Left, up, right and down. | 左、上、右、下。
const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};

// Rows and columns count from 1. The border is blocked, so no step needs a bounds test.
// 行列从 1 开始编号，四周留一圈障碍，就不用判断越界。
char maze[102][102];
int goal_row, goal_column;

// Whether a route leads from this cell to the goal through cells that have not been tried.
// 从这个格子出发，只走没试过的格子，能否到达终点。
bool leads_to(int row, int column) {  // Visit | 访问
    if (row == goal_row && column == goal_column) return true;  // Found | 找到
    maze[row][column] = BLOCKED;
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (maze[r][c] == OPEN && leads_to(r, c)) return true;
    }
    return false;
}

bool is_reachable(int row, int column) {
    if (maze[row][column] != OPEN || maze[goal_row][goal_column] != OPEN) return false;
    return leads_to(row, column);
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int n, row, column;
        cin >> n;
        memset(maze, BLOCKED, sizeof maze);
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) cin >> maze[r][c];
        }
        // The input counts from 0. | 输入的坐标从 0 开始，所以要加 1。
        cin >> row >> column >> goal_row >> goal_column;
        goal_row++;
        goal_column++;
        cout << (is_reachable(row + 1, column + 1) ? "YES" : "NO") << "\n";
    }
    return 0;
}
