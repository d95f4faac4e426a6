// Combinations: backtracking, in rising order. | 组合：从小到大地选。
#include <iostream>
using namespace std;

int n, k, chosen[20];

void print() {
    for (int i = 0; i < k; i++) cout << chosen[i] << (i + 1 < k ? " " : "\n");
}

// The places before this one are filled, and the next number is at least `first`.
// 前 place 个位置已经填好，下一个数至少是 first。
void combine(int place, int first) {  // Visit | 访问
    if (place == k) {
        print();  // Found | 找到
        return;
    }
    for (int x = first; x <= n; x++) {
        chosen[place] = x;
        combine(place + 1, x + 1);
    }
}

int main() {
    cin >> n >> k;
    combine(0, 1);
    return 0;
}
