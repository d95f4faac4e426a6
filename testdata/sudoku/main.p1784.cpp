// There is one puzzle, in nine lines, with spaces between its digits. A blank is written 0.
// 只有一个数独，占九行，数字之间用空格隔开。待填的格子写作 0。
int main() {
    digits.resize(81);
    for (int cell = 0; cell < 81; cell++) cin >> digits[cell];
    solve('0');
    for (int cell = 0; cell < 81; cell++) cout << digits[cell] << (cell % 9 < 8 ? " " : "\n");
    return 0;
}
