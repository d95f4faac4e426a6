// The input opens with the number of cases. | 输入的第一个数是数据组数。
int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int farmer, cow;
        cin >> farmer >> cow;
        cout << fewest_moves(farmer, cow) << "\n";
    }
    return 0;
}
