// Gifts: meet in the middle. | 送礼物：折半搜索。
#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int capacity, n;
int weights[48];
vector<int> sums;  // The sums of the left half. | 前一半礼物的子集和。
int best;

// Stores `sum` plus each choice from gift i to the end of the left half that is within capacity.
// 已选的总重量是 sum，枚举前一半中从第 i 件起每种不超重的选法，存下它们的总重量。
void list_left(int i, int sum) {  // Visit | 访问
    if (i == n / 2) {
        sums.push_back(sum);
        return;
    }
    list_left(i + 1, sum);
    // Written as a subtraction, because the new sum might overflow.
    // 写成减法，因为 sum + weights[i] 可能溢出。
    if (weights[i] <= capacity - sum) list_left(i + 1, sum + weights[i]);  // Show | 演示
}

// Makes the same choices in the right half, and pairs each with the greatest left sum that fits.
// 同样枚举后一半的选法，给每种选法配上前一半中装得下的最大子集和。
void pair_right(int i, int sum) {  // Visit | 访问
    int room = capacity - sum;
    if (i == n) {
        // The empty choice always fits, so this is at least 1.
        // 子集和 0 总是装得下，所以 fitting 至少是 1。
        int fitting = upper_bound(sums.begin(), sums.end(), room) - sums.begin();
        int load = sum + sums[fitting - 1];  // Push | 配对
        if (load > best) best = load;  // Found | 找到
        return;
    }
    pair_right(i + 1, sum);
    if (weights[i] <= room) pair_right(i + 1, sum + weights[i]);  // Show | 演示
}

int main() {
    cin >> capacity >> n;
    for (int i = 0; i < n; i++) cin >> weights[i];
    // Cut, order: heavy gifts pass the capacity soonest, which keeps the stored half small.
    // 优化搜索顺序：重的礼物最容易超重，把它们放在前一半，要存的子集和就少。
    sort(weights, weights + n, greater<int>());
    list_left(0, 0);
    sort(sums.begin(), sums.end());
    // Cut, redundancy: of equal sums, one is enough.
    // 排除等效冗余：相等的子集和只需保留一个。
    sums.erase(unique(sums.begin(), sums.end()), sums.end());
    pair_right(n / 2, 0);
    cout << best << "\n";
    return 0;
}
