// The gap is written 0, and the board can always be solved. Only the number of moves is printed.
// 空格写作 0，数据保证有解。只输出步数。
int main() {
    goal = "123456780";
    string start;
    for (int cell = 0; cell < 9; cell++) {
        char mark;
        cin >> mark;
        start += mark;
    }
    cout << shortest_route(start).size() << "\n";
    return 0;
}
