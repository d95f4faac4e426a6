// The boards go on until the input ends. | 有多组数据，读到输入结束为止。
int main() {
    goal = "123456780";
    string start;
    char mark;
    while (cin >> mark) {
        start += (mark == 'x' ? GAP : mark);
        if (start.size() == 9) {
            cout << shortest_route(start) << "\n";
            start.clear();
        }
    }
    return 0;
}
