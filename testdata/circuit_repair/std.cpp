// Circuit Repair: 0-1 BFS. | 电路维修：双端队列 BFS。
#include <deque>
#include <iostream>
#include <string>
using namespace std;

// Up left, up right, down left and down right: the corner that a step reaches, the tile that it
// crosses, and the wire that makes it free.
// 依次是左上、右上、左下、右下：这一步到达的格点、穿过的元件，以及不用旋转时元件上的字符。
const int CORNER_DOWN[4] = {-1, -1, 1, 1}, CORNER_RIGHT[4] = {-1, 1, -1, 1};
const int TILE_DOWN[4] = {-1, -1, 0, 0}, TILE_RIGHT[4] = {-1, 0, -1, 0};
const char NEEDED[4] = {'\\', '/', '/', '\\'};
const int FAR = 1000000000;

struct Entry {
    int turns, row, column;
};

int rows, columns;
string tiles[500];
int fewest[501][501];

// Returns -1 if there is no solution. | 无解时返回 -1。
int fewest_turns() {
    // Cut, feasibility: a diagonal step keeps row + column even.
    // 可行性剪枝：沿对角线走，行号与列号之和始终是偶数。
    if ((rows + columns) % 2 == 1) return -1;
    for (int r = 0; r <= rows; r++) {
        for (int c = 0; c <= columns; c++) fewest[r][c] = FAR;
    }
    deque<Entry> q;
    fewest[0][0] = 0;
    q.push_back({0, 0, 0});  // Push | 入队
    while (!q.empty()) {
        Entry here = q.front();  // Visit | 访问
        q.pop_front();
        // The corner was pushed again with fewer turns, and that copy has closed it.
        // 这个格点后来以更小的代价再次入队，并且已经扩展过了。
        if (here.turns > fewest[here.row][here.column]) continue;  // Show | 演示
        if (here.row == rows && here.column == columns) {
            return here.turns;  // Found | 找到
        }
        for (int way = 0; way < 4; way++) {
            int r = here.row + CORNER_DOWN[way], c = here.column + CORNER_RIGHT[way];
            if (r < 0 || r > rows || c < 0 || c > columns) continue;
            char wire = tiles[here.row + TILE_DOWN[way]][here.column + TILE_RIGHT[way]];
            bool is_free = (wire == NEEDED[way]);
            int total = here.turns + (is_free ? 0 : 1);
            if (total < fewest[r][c]) {
                fewest[r][c] = total;
                if (is_free) {
                    q.push_front({total, r, c});  // Push | 入队
                } else {
                    q.push_back({total, r, c});  // Push | 入队
                }
            }
        }
    }
    return -1;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> rows >> columns;
        for (int row = 0; row < rows; row++) cin >> tiles[row];
        int turns = fewest_turns();
        if (turns == -1) {
            cout << "NO SOLUTION\n";
        } else {
            cout << turns << "\n";
        }
    }
    return 0;
}
