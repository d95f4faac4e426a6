// There is one maze, which need not be square. The route goes from its top-left cell to its
// bottom-right one.
// 只有一个迷宫，不一定是正方形。起点是左上角，终点是右下角。
int main() {
    int rows, columns;
    cin >> rows >> columns;
    memset(maze, BLOCKED, sizeof maze);
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= columns; c++) cin >> maze[r][c];
    }
    goal_row = rows;
    goal_column = columns;
    cout << (is_reachable(1, 1) ? "Yes" : "No") << "\n";
    return 0;
}
