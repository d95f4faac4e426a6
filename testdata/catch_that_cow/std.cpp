// Catch That Cow: BFS. | 抓住那头牛：BFS。
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Entry {
    int at, moves;
};

int fewest_moves(int farmer, int cow) {
    // A farmer past the cow can only walk back. | 农夫在牛的右边时，只能一步步往回走。
    if (farmer >= cow) return farmer - cow;
    vector<bool> seen(cow + 2, false);
    queue<Entry> q;
    seen[farmer] = true;
    q.push({farmer, 0});  // Push | 入队
    while (true) {
        Entry here = q.front();  // Visit | 访问
        q.pop();
        if (here.at == cow) return here.moves;  // Found | 找到
        int places[3] = {here.at - 1, here.at + 1, 2 * here.at};
        for (int way = 0; way < 3; way++) {
            int next = places[way];
            // No best route goes below 0 or beyond cow + 1.
            // 最优路线不会走到 0 的左边，也不会超过 cow + 1。
            if (next >= 0 && next <= cow + 1 && !seen[next]) {
                seen[next] = true;
                q.push({next, here.moves + 1});  // Push | 入队
            }
        }
    }
}

int main() {
    int farmer, cow;
    cin >> farmer >> cow;
    cout << fewest_moves(farmer, cow) << "\n";
    return 0;
}
