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

// Pairs a sum of the right half with the greatest left sum that still fits.
// 给后一半的一个子集和，配上前一半中装得下的最大子集和。
void pair_up(int sum) {
    // The empty choice always fits, so this is at least 1.
    // 子集和 0 总是装得下，所以 fitting 至少是 1。
    int fitting = upper_bound(sums.begin(), sums.end(), capacity - sum) - sums.begin();
    int load = sum + sums[fitting - 1];  // Push | 配对
    if (load > best) best = load;  // Found | 找到
}

// Goes through `sum` plus each choice from gifts i to end - 1 that is within the capacity.
// 已选的总重量是 sum，枚举第 i 到 end - 1 件礼物的每种不超重的选法。
void each_sum(int i, int end, int sum, bool is_left) {  // Visit | 访问
    if (i == end) {
        if (is_left) {
            sums.push_back(sum);
        } else {
            pair_up(sum);
        }
        return;
    }
    each_sum(i + 1, end, sum, is_left);
    // Written as a subtraction, because the new sum might overflow.
    // 写成减法，因为 sum + weights[i] 可能溢出。
    if (weights[i] <= capacity - sum) each_sum(i + 1, end, sum + weights[i], is_left);
}

int main() {
    cin >> capacity >> n;
    for (int i = 0; i < n; i++) cin >> weights[i];
    // Cut, order: heavy gifts pass the capacity soonest, which keeps the stored half small.
    // 优化搜索顺序：重的礼物最容易超重，把它们放在前一半，要存的子集和就少。
    sort(weights, weights + n, greater<int>());
    each_sum(0, n / 2, 0, true);
    sort(sums.begin(), sums.end());
    // Cut, redundancy: of equal sums, one is enough.
    // 排除等效冗余：相等的子集和只需保留一个。
    sums.erase(unique(sums.begin(), sums.end()), sums.end());
    each_sum(n / 2, n, 0, false);
    cout << best << "\n";
    return 0;
}
