// Skiing: memoisation. | 滑雪：记忆化搜索。
#include <algorithm>
#include <iostream>
using namespace std;

// Left, up, right and down. | 左、上、右、下。
const int DOWN[4] = {0, -1, 0, 1};
const int RIGHT[4] = {-1, 0, 1, 0};

int n, heights[40][40];
int memo[40][40];  // 0 means not yet worked out. | 0 表示还没算过。

// The most cells of a run that starts on this cell. | 从这个格子出发，最多能经过几个格子。
int longest_from(int row, int column) {  // Visit | 访问
    // Cut, redundancy: the answer from a cell is the same however we came to it.
    // 排除等效冗余：不论怎样来到这个格子，从它出发的答案都一样。
    if (memo[row][column] != 0) return memo[row][column];
    int longest = 1;
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        if (heights[r][c] < heights[row][column]) longest = max(longest, 1 + longest_from(r, c));
    }
    memo[row][column] = longest;
    return longest;
}

int main() {
    cin >> n;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) cin >> heights[row][column];
    }
    int best = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int cells = longest_from(row, column);
            if (cells > best) best = cells;  // Found | 找到
        }
    }
    cout << best << "\n";
    return 0;
}
