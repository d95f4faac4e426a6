// Magic Squares: BFS over states. | 魔板：以状态为结点的 BFS。
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

// A board is its tiles, clockwise from the top left. | 魔板从左上角起按顺时针写成字符串。
const string START = "12345678";

// After a move, place i holds the tile that was at FROM[move][i].
// 操作之后，位置 i 上是原来位置 FROM[move][i] 上的数。
const int FROM[3][8] = {
    {7, 6, 5, 4, 3, 2, 1, 0},
    {3, 0, 1, 2, 5, 6, 7, 4},
    {0, 6, 1, 3, 4, 2, 5, 7},
};

// The move and the board that first led to a board. | 第一次到达一个状态时的操作和前驱。
struct Parent {
    char letter;
    string before;
};
unordered_map<string, Parent> parents;

string route_to(string board) {
    string route;
    while (board != START) {
        route = parents[board].letter + route;
        board = parents[board].before;
    }
    return route;
}

string shortest_route(string target) {
    queue<string> q;
    parents[START] = {'-', START};
    q.push(START);  // Push | 入队
    while (!q.empty()) {
        string board = q.front();  // Visit | 访问
        q.pop();
        if (board == target) break;  // Found | 找到
        for (int move = 0; move < 3; move++) {
            string next = board;
            for (int i = 0; i < 8; i++) next[i] = board[FROM[move][i]];
            if (parents.count(next)) continue;
            parents[next] = {"ABC"[move], board};
            q.push(next);  // Push | 入队
        }
    }
    return route_to(target);
}

int main() {
    string target;
    for (int i = 0; i < 8; i++) {
        char tile;
        cin >> tile;
        target += tile;
    }
    string route = shortest_route(target);
    cout << route.size() << "\n";
    if (!route.empty()) cout << route << "\n";
    return 0;
}
