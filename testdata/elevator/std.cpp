// The Elevator: BFS. | 电梯：BFS。
#include <iostream>
#include <queue>
using namespace std;

struct Entry {
    int floor, rides;
};

int n;
int shown[5001];  // The number on each floor, from floor 1. | 每层写着的数，楼层从 1 开始编号。
bool seen[5001];

// The fewest rides from start to goal, or -1 if there is no way.
// 从 start 到 goal 最少乘几次电梯；到不了则返回 -1。
int fewest_rides(int start, int goal) {
    queue<Entry> q;
    seen[start] = true;
    q.push({start, 0});  // Push | 入队
    while (!q.empty()) {
        Entry here = q.front();  // Visit | 访问
        q.pop();
        if (here.floor == goal) return here.rides;  // Found | 找到
        int floors[2] = {here.floor + shown[here.floor], here.floor - shown[here.floor]};
        for (int way = 0; way < 2; way++) {
            int next = floors[way];
            if (next >= 1 && next <= n && !seen[next]) {
                seen[next] = true;
                q.push({next, here.rides + 1});  // Push | 入队
            }
        }
    }
    return -1;
}

int main() {
    cin >> n;
    for (int floor = 1; floor <= n; floor++) cin >> shown[floor];
    int start, goal;
    cin >> start >> goal;
    cout << fewest_rides(start, goal) << "\n";
    return 0;
}
