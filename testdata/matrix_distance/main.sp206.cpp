// The input opens with the number of cases. A search leaves no cell UNSEEN, so what an earlier case
// has left in the border keeps the next search off it too, and nothing needs clearing.
// 输入的第一个数是数据组数。每次搜索结束后不再有 UNSEEN 的格子，
// 所以边框上即使留有上一组的距离，搜索也不会走上去，不必清空。
int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> rows >> columns;
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) cin >> matrix[row][column];
        }
        find_distances();
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                cout << distances[row][column] << (column < columns ? " " : "\n");
            }
        }
    }
    return 0;
}
