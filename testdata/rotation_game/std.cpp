// The Rotation Game: IDA*. | 回转游戏：IDA*。
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

/*            A     B
              0     1
              2     3
    H   4  5  6  7  8  9 10   C
             11    12
    G  13 14 15 16 17 18 19   D
             20    21
             22    23
              F     E            */
const int CENTRE[8] = {6, 7, 8, 11, 12, 15, 16, 17};
// The lines of moves A to H, each starting at its letter.
// 操作 A 到 H 各自移动的七个格子，从靠近字母的一端写起。
const int LINES[8][7] = {
    {0, 2, 6, 11, 15, 20, 22},    {1, 3, 8, 12, 17, 21, 23},
    {10, 9, 8, 7, 6, 5, 4},       {19, 18, 17, 16, 15, 14, 13},
    {23, 21, 17, 12, 8, 3, 1},    {22, 20, 15, 11, 6, 2, 0},
    {13, 14, 15, 16, 17, 18, 19}, {4, 5, 6, 7, 8, 9, 10},
};
// The move that undoes each move. | 每种操作的逆操作。
const int INVERSE[8] = {5, 4, 7, 6, 1, 0, 3, 2};

int values[24];
vector<int> route;

void shift(int way) {
    int pushed_off = values[LINES[way][0]];
    for (int i = 0; i < 6; i++) values[LINES[way][i]] = values[LINES[way][i + 1]];
    values[LINES[way][6]] = pushed_off;
}

// The cells of the centre that do not hold its commonest value.
// 中央八格中，有几格不是出现最多的那个数字。
int misplaced() {
    int counts[4] = {0, 0, 0, 0};
    for (int cell : CENTRE) counts[values[cell]]++;
    return 8 - max(counts[1], max(counts[2], counts[3]));
}

bool can_gather(int moves) {  // Visit | 访问
    int h = misplaced();
    if (h == 0) return true;  // Found | 找到
    if (moves == 0) return false;
    // Cut, estimate: a move brings one value into the centre, so it mends at most one cell.
    // 估价：一次操作只把一个数移入中央，至多修正一格，剩下的步数不够用。
    if (h > moves) return false;
    for (int way = 0; way < 8; way++) {
        // Cut, redundancy: a shortest sequence never undoes its last move.
        // 排除等效冗余：最短的操作序列不会紧接着撤销上一步。
        if (!route.empty() && route.back() == INVERSE[way]) continue;
        shift(way);
        route.push_back(way);
        if (can_gather(moves - 1)) return true;
        route.pop_back();
        shift(INVERSE[way]);  // Undo | 恢复现场
    }
    return false;
}

int main() {
    while (cin >> values[0] && values[0] != 0) {
        for (int cell = 1; cell < 24; cell++) cin >> values[cell];
        route.clear();
        int moves = 0;
        while (!can_gather(moves)) moves++;
        if (route.empty()) cout << "No moves needed";
        for (int way : route) cout << char('A' + way);
        cout << "\n" << values[CENTRE[0]] << "\n";
    }
    return 0;
}
