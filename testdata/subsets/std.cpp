// Subset Sums: take it or leave it. | 子集和：选或不选。
#include <iostream>
using namespace std;

int n, target, cards[20];
int ways;

// The first i cards are decided, and those that were taken add up to `sum`.
// 前 i 张卡片已经决定，其中选了的那些总和为 sum。
void decide(int i, int sum) {  // Visit | 访问
    if (i == n) {
        if (sum == target) ways++;  // Found | 找到
        return;
    }
    decide(i + 1, sum + cards[i]);  // Take it. | 选。
    decide(i + 1, sum);             // Leave it. | 不选。
}

int main() {
    cin >> n >> target;
    for (int i = 0; i < n; i++) cin >> cards[i];
    decide(0, 0);
    cout << ways << "\n";
    return 0;
}
