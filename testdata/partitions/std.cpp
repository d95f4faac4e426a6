// Partitions: backtracking with one cut. | 整数拆分：回溯加一个剪枝。
#include <iostream>
using namespace std;

int ways;

// Counts the ways to write `left` as a sum of `parts` numbers, none less than `least`.
// 把 left 拆成 parts 个数，每个数都不小于 least，统计方案数。
void split(int left, int parts, int least) {  // Visit | 访问
    if (parts == 1) {
        if (left >= least) ways++;  // Found | 找到
        return;
    }
    for (int part = least; part <= left; part++) {
        // Cut, feasibility: no later part is less than this one, so the sum would be too great.
        // 可行性剪枝：后面的数都不小于这一个，总和必定超出。
        if (part * parts > left) break;
        split(left - part, parts - 1, part);
    }
}

int main() {
    int n, k;
    cin >> n >> k;
    split(n, k, 1);
    cout << ways << "\n";
    return 0;
}
