// Sudoku: DFS with pruning. | 数独：DFS 加剪枝。
#include <iostream>
#include <string>
#include <utility>
using namespace std;

// In a mask, bit d stands for the digit d. ALL has bits 1 to 9.
// 用二进制数的第 d 位表示数字 d。ALL 的第 1 到 9 位都是 1。
const int ALL = 1022;
int ones[ALL + 1];  // How many digits each mask has. | 每个二进制数中 1 的个数。

struct Blank {
    int cell, row, column, box;
};

string digits;
Blank blanks[81];
int blank_count;
int unused_in_row[9], unused_in_column[9], unused_in_box[9];

int candidates(const Blank& b) {
    return unused_in_row[b.row] & unused_in_column[b.column] & unused_in_box[b.box];
}

// Takes `digit` from a cell's row, column and box, or gives it back.
// 从格子所在的行、列、宫中取走 digit；再调用一次就是放回。
void toggle(const Blank& b, int digit) {
    unused_in_row[b.row] ^= 1 << digit;
    unused_in_column[b.column] ^= 1 << digit;
    unused_in_box[b.box] ^= 1 << digit;
}

// Of the blanks from `first` on, the index of the one that has the fewest candidates.
// 从第 first 个空格起，找出候选数最少的一个，返回它的下标。
int tightest(int first) {
    int best = first, fewest = 10;
    for (int i = first; i < blank_count; i++) {
        int count = ones[candidates(blanks[i])];
        if (count < fewest) {
            best = i;
            fewest = count;
        }
    }
    return best;
}

// Fills the blanks from `first` on. Their order does not matter, so no swap needs undoing.
// 填写从第 first 个起的空格。它们的先后顺序无关紧要，所以交换后不必换回。
bool can_fill(int first) {
    if (first == blank_count) return true;  // Found | 找到
    // Cut, order: every blank must be filled, and the one with fewest candidates branches least.
    // 优化搜索顺序：每个空格迟早都要填，先填候选数最少的，分支就最少。
    swap(blanks[first], blanks[tightest(first)]);
    Blank blank = blanks[first];
    for (int rest = candidates(blank); rest != 0; rest &= rest - 1) {
        int digit = __builtin_ctz(rest);
        digits[blank.cell] = '0' + digit;  // Visit | 访问
        toggle(blank, digit);
        if (can_fill(first + 1)) return true;
        toggle(blank, digit);
    }
    return false;
}

// Completes `digits`, which has the 81 cells row by row, and `mark` in each blank.
// 填完 digits。它逐行存放 81 个格子，其中的空格写作 mark。
void solve(char mark) {
    for (int mask = 1; mask <= ALL; mask++) ones[mask] = ones[mask / 2] + mask % 2;
    for (int i = 0; i < 9; i++) unused_in_row[i] = unused_in_column[i] = unused_in_box[i] = ALL;
    blank_count = 0;
    for (int cell = 0; cell < 81; cell++) {
        int row = cell / 9, column = cell % 9;
        Blank place = {cell, row, column, row / 3 * 3 + column / 3};
        if (digits[cell] == mark) {
            blanks[blank_count++] = place;
        } else {
            toggle(place, digits[cell] - '0');
        }
    }
    can_fill(0);
}

int main() {
    while (cin >> digits && digits != "end") {
        solve('.');
        cout << digits << "\n";
    }
    return 0;
}
