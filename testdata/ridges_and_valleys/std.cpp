// Ridges and Valleys: flood fill. | 山峰和山谷：洪水填充。
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

// To the eight cells that touch a cell: how far down, and how far to the right.
// 走到周围八个格子时，行号和列号各加多少。
const int DOWN[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int RIGHT[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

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
        for (int way = 0; way < 8; way++) {
            int r = cell.first + DOWN[way], c = cell.second + RIGHT[way];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            if (heights[r][c] > level) saw_higher = true;  // Show | 演示
            if (heights[r][c] < level) saw_lower = true;  // Show | 演示
            if (heights[r][c] == level && !seen[r][c]) {
                seen[r][c] = true;
                q.push({r, c});  // Push | 入队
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
                if (!saw_lower) valleys++;  // Found | 找到
            }
        }
    }
    cout << ridges << " " << valleys << "\n";
    return 0;
}
