// Booksort: IDA*. | 排书：IDA*。
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int MAX_MOVES = 4;
int n;

// A link is wrong if a book is not followed by the next in order. A move mends at most three, so it
// takes at least a third as many moves, rounded up.
// 一本书后面不是编号大 1 的书，就算一个错误后继。
// 一次操作至多修正三个，所以步数至少是错误后继数除以 3 向上取整。
int estimate(const vector<int>& books) {
    int wrong_links = 0;
    for (int i = 0; i + 1 < n; i++) {
        if (books[i + 1] != books[i] + 1) wrong_links++;
    }
    return (wrong_links + 2) / 3;
}

bool can_sort(const vector<int>& books, int moves) {  // Visit | 访问
    int h = estimate(books);
    if (h == 0) return true;  // Found | 找到
    if (moves == 0) return false;
    // Cut, estimate: a move mends at most three wrong links, so too few moves are left.
    // 估价：一次操作至多修正三个错误后继，剩下的步数不够用。
    if (h > moves) return false;
    // A move swaps the runs [start, middle) and [middle, end).
    // 一次操作交换相邻的两段 [start, middle) 和 [middle, end)。
    vector<int> next;
    for (int start = 0; start < n; start++) {
        for (int middle = start + 1; middle < n; middle++) {
            for (int end = middle + 1; end <= n; end++) {
                next = books;
                rotate(next.begin() + start, next.begin() + middle, next.begin() + end);
                if (can_sort(next, moves - 1)) return true;
            }
        }
    }
    return false;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        vector<int> books(n);
        for (int i = 0; i < n; i++) cin >> books[i];
        int moves = 0;
        while (moves <= MAX_MOVES && !can_sort(books, moves)) moves++;
        if (moves <= MAX_MOVES) {
            cout << moves << "\n";
        } else {
            cout << "5 or more\n";
        }
    }
    return 0;
}
