// Ridges and Valleys: flood fill. | 山峰和山谷：洪水填充。
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

int n;
int heights[1000][1000];
bool seen[1000][1000];
bool saw_higher, saw_lower;

// Marks the region that holds this cell as seen, and notes whether any cell beside the region is
// higher, and whether any is lower.
// 标记这个格子所在的整个区域，并记下区域旁边有没有更高的格子、有没有更低的格子。
void fill(int row, int column) {
    int level = heights[row][column];
    saw_higher = saw_lower = false;
    queue<pair<int, int>> q;
    seen[row][column] = true;
    q.push({row, column});  // Push | 入队
    while (!q.empty()) {
        pair<int, int> cell = q.front();  // Visit | 访问
        q.pop();
        // The neighbours are the 3 x 3 block round this cell, cut off at the map's edges.
        // 相邻的格子就是以它为中心的 3 x 3 方块，超出地图的部分不算。
        for (int r = max(cell.first - 1, 0); r < min(cell.first + 2, n); r++) {
            for (int c = max(cell.second - 1, 0); c < min(cell.second + 2, n); c++) {
                if (heights[r][c] > level) saw_higher = true;
                if (heights[r][c] < level) saw_lower = true;
                if (heights[r][c] == level && !seen[r][c]) {
                    seen[r][c] = true;
                    q.push({r, c});  // Push | 入队
                }
            }
        }
    }
}

int main() {
    ios::sync_with_stdio(false);  // The input can be 11 MB. | 输入可达 11 MB。
    cin >> n;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) cin >> heights[row][column];
    }
    int ridges = 0, valleys = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (!seen[row][column]) {
                fill(row, column);
                if (!saw_higher) ridges++;  // Found | 找到
                if (!saw_lower) valleys++;
            }
        }
    }
    cout << ridges << " " << valleys << "\n";
    return 0;
}
