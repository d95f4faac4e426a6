// The cases go on until the input ends. | 有多组数据，读到输入结束为止。
int main() {
    int farmer, cow;
    while (cin >> farmer >> cow) cout << fewest_moves(farmer, cow) << "\n";
    return 0;
}
