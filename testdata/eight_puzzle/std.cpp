// Eight Puzzle: A*. | 八数码：A* 算法。
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
using namespace std;

// A board is its tiles row by row, with 0 for the gap. | 棋盘逐行写成字符串，空格写作 0。
string goal;
const char GAP = '0';
const int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1};

// Whether an odd number of pairs of tiles is out of order. | 逆序对的个数是不是奇数。
bool is_odd(const string& board) {
    int pairs = 0;
    for (int later = 0; later < 9; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            if (board[later] != GAP && board[earlier] > board[later]) pairs++;
        }
    }
    return pairs % 2 == 1;
}

int manhattan(const string& board) {
    int total = 0;
    for (char tile = '1'; tile <= '8'; tile++) {
        int cell = board.find(tile), home = goal.find(tile);
        total += abs(cell / 3 - home / 3) + abs(cell % 3 - home % 3);
    }
    return total;
}

struct Waiting {
    int f, g;
    string board;
};

// Whether a leaves the heap after b. The least f leaves first, and of those the greatest g.
// a 是否比 b 后出堆。f 小的先出堆；f 相同时，g 大的先出堆。
bool operator<(const Waiting& a, const Waiting& b) {
    if (a.f != b.f) return a.f > b.f;
    if (a.g != b.g) return a.g < b.g;
    return a.board < b.board;
}

Waiting waiting(const string& board, int g) {
    // Cut, estimate: a move takes one tile one step, so at least h more moves are needed.
    // 估价：每次移动只让一个数字走一格，所以至少还要移动 h 次。
    int h = manhattan(board);
    return {g + h, g, board};  // Push | 入堆
}

// The shortest way to a board that is known so far: its moves, the last one, and the board before.
// 到一个状态目前已知的最短走法：步数、最后一步和前驱。
struct Way {
    int g;
    char letter;
    string before;
};
unordered_map<string, Way> ways;

string route_to(string board, const string& start) {
    string route;
    for (; board != start; board = ways[board].before) route = ways[board].letter + route;
    return route;
}

string shortest_route(const string& start) {
    // Cut, feasibility: no move changes the parity.
    // 可行性剪枝：任何移动都不改变逆序对个数的奇偶性。
    if (is_odd(start) != is_odd(goal)) return "unsolvable";
    priority_queue<Waiting> heap;
    ways.clear();
    ways[start] = {0, '-', start};
    heap.push(waiting(start, 0));
    while (!heap.empty()) {
        Waiting here = heap.top();  // Visit | 访问
        heap.pop();
        if (here.board == goal) return route_to(goal, start);  // Found | 找到
        int gap = here.board.find(GAP);
        for (int move = 0; move < 4; move++) {
            int r = gap / 3 + DOWN[move], c = gap % 3 + RIGHT[move];
            if (r < 0 || r >= 3 || c < 0 || c >= 3) continue;
            string next = here.board;
            swap(next[gap], next[r * 3 + c]);
            if (!ways.count(next) || here.g + 1 < ways[next].g) {
                ways[next] = {here.g + 1, "udlr"[move], here.board};
                heap.push(waiting(next, here.g + 1));
            }
        }
    }
    return "unsolvable";
}

int main() {
    goal = "123456780";
    string start;
    for (int cell = 0; cell < 9; cell++) {
        char mark;
        cin >> mark;
        start += (mark == 'x' ? GAP : mark);
    }
    cout << shortest_route(start) << "\n";
    return 0;
}
