// Permutations: backtracking. | 排列：回溯。
#include <iostream>
using namespace std;

int n, k, chosen[7];
bool used[8];  // Whether a number is in the row. | 每个数是否已经用过。

void print() {
    for (int i = 0; i < k; i++) cout << chosen[i] << (i + 1 < k ? " " : "\n");
}

// The places before this one are filled. | 前 place 个位置已经填好。
void permute(int place) {  // Visit | 访问
    if (place == k) {
        print();  // Found | 找到
        return;
    }
    for (int x = 1; x <= n; x++) {
        if (used[x]) continue;
        used[x] = true;  // Choose. | 做选择。
        chosen[place] = x;
        permute(place + 1);
        used[x] = false;  // Undo. | 恢复现场。
    }
}

int main() {
    cin >> n >> k;
    permute(0);
    return 0;
}
