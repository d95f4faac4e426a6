// Sticks: DFS with pruning. | 木棒：DFS 加剪枝。
#include <algorithm>
#include <functional>
#include <iostream>
using namespace std;

int n;
int pieces[65];
bool used[65];
// The length that is being tried, and how many sticks that makes.
// 正在尝试的木棒长度，以及按这个长度要拼几根。
int length, sticks;

// Whether the unused pieces can fill the `room` in stick number `stick`, and then make the later
// sticks. `pieces[first]` follows the last piece that went into this stick.
// 第 stick 根木棒还差 room，接下来从下标 first 起选小段。返回能否拼完所有木棒。
bool can_fill(int stick, int room, int first) {  // Visit | 访问
    if (room == 0 && stick == sticks) return true;  // Found | 找到
    if (room == 0) return can_fill(stick + 1, length, 0);
    int failed = 0;
    // Cut, redundancy: the order of a stick's pieces does not matter, so one order will do.
    // 排除等效冗余：同一根木棒中各段的先后无关紧要，只按一种顺序枚举即可。
    for (int i = first; i < n; i++) {
        int piece = pieces[i];
        if (used[i] || piece > room) continue;
        // Cut, redundancy: a piece as long as the one that has just failed would fail too.
        // 排除等效冗余：这一段与刚刚失败的那段等长，换上它同样会失败。
        if (piece == failed) continue;
        used[i] = true;
        if (can_fill(stick, room - piece, i + 1)) return true;
        used[i] = false;  // Undo | 恢复现场
        failed = piece;
        // Cut, redundancy: this piece must go in some stick, and empty sticks are all alike.
        // 排除等效冗余：这一段总要放进某根木棒，而空木棒都一样，放这根不行，放别的也不行。
        if (room == length) break;
        // Cut, dominance: shorter pieces that fill this room could change places with this one.
        // 支配性剪枝：这一段恰好填满仍然失败；改用几段短的来填，效果不会更好，因为两者可以对调。
        if (room == piece) break;
    }
    return false;
}

int least_length() {
    // Cut, order: a long piece leaves few ways to go on, so failures come early.
    // 优化搜索顺序：先放长的小段，后续的选择就少，走不通时能及早发现。
    sort(pieces, pieces + n, greater<int>());
    int longest = 1, total = 0;
    for (int i = 0; i < n; i++) {
        longest = max(longest, pieces[i]);
        total += pieces[i];
        used[i] = false;
    }
    for (length = longest; length < total; length++) {
        if (total % length != 0) continue;
        sticks = total / length;
        if (can_fill(1, length, 0)) return length;
    }
    return total;
}

int main() {
    int count;
    while (cin >> count && count != 0) {
        n = 0;
        for (int i = 0; i < count; i++) {
            int piece;
            cin >> piece;
            // Some old test data has pieces over 50, and its answers leave them out.
            // 有些旧数据含有超过 50 的小段，其标准答案忽略了它们。
            if (piece <= 50) pieces[n++] = piece;
        }
        cout << least_length() << "\n";
    }
    return 0;
}
