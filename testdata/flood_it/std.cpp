// Flood-It!: IDA*. | 涂满它！：IDA*。
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int COLOURS = 6;
// A state has one of these marks for each cell. The shore is dry, and beside a flooded cell.
// 状态是一个字符串，每格一个标记：已在连通块内、与连通块相邻、其他。
const char FLOODED = '#', SHORE = '+', DRY = '.';

int cells;  // They are numbered row by row, from 0. | 格子总数。格子从 0 开始逐行编号。
int colours[64];
vector<int> neighbours[64];

// Floods `cell`, and all that is joined to it through its own colour.
// 把 cell 以及与它连通的同色格子并入连通块。
void flood(string& state, int cell) {
    state[cell] = FLOODED;
    for (int next : neighbours[cell]) {
        if (state[next] != FLOODED) {
            state[next] = SHORE;
            if (colours[next] == colours[cell]) flood(state, next);
        }
    }
}

int colours_left(const string& state) {
    bool is_left[COLOURS] = {};
    for (int cell = 0; cell < cells; cell++) {
        if (state[cell] != FLOODED) is_left[colours[cell]] = true;
    }
    int count = 0;
    for (int colour = 0; colour < COLOURS; colour++) count += is_left[colour];
    return count;
}

bool can_flood(const string& state, int moves) {  // Visit | 访问
    int h = colours_left(state);
    if (h == 0) return true;  // Found | 找到
    if (moves == 0) return false;
    // Cut, estimate: each colour that is left needs a move of its own.
    // 估价：剩下的每种颜色都至少要用一步，剩下的步数不够用。
    if (h > moves) return false;
    string next;
    for (int colour = 0; colour < COLOURS; colour++) {
        next = state;
        for (int cell = 0; cell < cells; cell++) {
            if (colours[cell] == colour && next[cell] == SHORE) flood(next, cell);
        }
        // Cut, redundancy: a move that floods nothing leads back to the same state.
        // 排除等效冗余：这一步没有并入任何格子，状态和原来一样。
        if (next == state) continue;
        if (can_flood(next, moves - 1)) return true;
    }
    return false;
}

int main() {
    int n;
    while (cin >> n && n != 0) {
        cells = n * n;
        for (int cell = 0; cell < cells; cell++) {
            cin >> colours[cell];
            neighbours[cell].clear();
            if (cell % n > 0) neighbours[cell].push_back(cell - 1);
            if (cell >= n) neighbours[cell].push_back(cell - n);
            if (cell % n < n - 1) neighbours[cell].push_back(cell + 1);
            if (cell + n < cells) neighbours[cell].push_back(cell + n);
        }
        string start(cells, DRY);
        flood(start, 0);
        int moves = 0;
        while (!can_flood(start, moves)) moves++;
        cout << moves << "\n";
    }
    return 0;
}
