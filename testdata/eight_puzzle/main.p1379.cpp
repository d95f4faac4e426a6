// The goal has its gap in the middle, and the board can always be solved. Only the number of
// moves is printed.
// 目标状态的空格在正中间，数据保证有解。只输出步数。
int main() {
    goal = "123804765";
    string start;
    cin >> start;
    cout << shortest_route(start).size() << "\n";
    return 0;
}
