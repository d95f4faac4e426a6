// There is one board, with no count before it. | 只有一块电路板，开头没有数据组数。
int main() {
    cin >> rows >> columns;
    for (int row = 0; row < rows; row++) cin >> tiles[row];
    int turns = fewest_turns();
    if (turns == -1) {
        cout << "NO SOLUTION\n";
    } else {
        cout << turns << "\n";
    }
    return 0;
}
