// The input opens with the number of puzzles. Each has nine lines, and a blank is written 0.
// 输入的第一个数是数据组数。每个数独占九行，空格写作 0。
int main() {
    int cases;
    cin >> cases;
    digits.resize(81);
    while (cases--) {
        for (int cell = 0; cell < 81; cell++) cin >> digits[cell];
        solve('0');
        for (int row = 0; row < 9; row++) cout << digits.substr(9 * row, 9) << "\n";
    }
    return 0;
}
