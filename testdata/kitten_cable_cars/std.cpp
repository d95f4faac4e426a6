// Kittens in Cable Cars: DFS with pruning. | 小猫爬山：DFS 加剪枝。
#include <algorithm>
#include <functional>
#include <iostream>
using namespace std;

int n, capacity;
int weights[18];
int loads[18];  // The weight in each car so far. | 每辆车已装的重量。
int fewest;

// Seats kitten i and those after it, when the others have taken `cars` cars.
// 前 i 只猫已经用了 cars 辆车，接着安排剩下的猫。
void seat(int i, int cars) {  // Visit | 访问
    // Cut, optimality: no car is ever given up, so this plan cannot beat the best so far.
    // 最优性剪枝：车只增不减，这个方案不可能优于当前最优解。
    if (cars >= fewest) return;
    if (i == n) {
        fewest = min(fewest, cars);  // Found: a better plan. | 找到：更优的方案。
        return;
    }
    for (int car = 0; car < cars; car++) {
        if (loads[car] + weights[i] <= capacity) {
            loads[car] += weights[i];
            seat(i + 1, cars);
            loads[car] -= weights[i];  // Undo | 恢复现场
        }
    }
    // Empty cars are alike, so one new car stands for them all.
    // 空车都一样，新开一辆就够了。
    loads[cars] = weights[i];
    seat(i + 1, cars + 1);
}

int main() {
    cin >> n >> capacity;
    for (int i = 0; i < n; i++) cin >> weights[i];
    // Cut, order: a heavy kitten fits in few cars, so the search branches least near its root.
    // 优化搜索顺序：重的猫能坐的车少，先安排它们，靠近根的分支就最少。
    sort(weights, weights + n, greater<int>());
    fewest = n + 1;
    seat(0, 0);
    cout << fewest << "\n";
    return 0;
}
