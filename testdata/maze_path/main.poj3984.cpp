// The maze is always 5 × 5, and a cell is printed as (r, c), with a space.
// 迷宫固定为 5 × 5。格子按 (r, c) 的格式输出，逗号后有空格。
int main() {
    rows = columns = 5;
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; column <= columns; column++) {
            int mark;
            cin >> mark;
            is_open[row][column] = (mark == 0);
        }
    }
    // The output counts from 0. | 输出的坐标从 0 开始，所以要减 1。
    for (Cell cell : shortest_route()) {
        cout << "(" << cell.row - 1 << ", " << cell.column - 1 << ")\n";
    }
    return 0;
}
