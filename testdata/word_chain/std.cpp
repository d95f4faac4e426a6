// Word Chain: backtracking. | 单词接龙：回溯。
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

string words[20];
// For each word, the words that can follow it and the letters that they add.
// 每个单词后面能接哪些单词，接上后各增加几个字母。
vector<pair<int, int>> followers[20];
int uses[20];
int longest;

// The letters that `word` adds after `before`, or 0 if it cannot follow. The shortest overlap is
// always best, since it does not affect what may come next.
// word 接在 before 后面能增加几个字母，接不上则返回 0。
// 重合多长不影响以后能接什么，所以重合越短越好。
int gain(const string& before, const string& word) {
    int a = before.size(), b = word.size();
    for (int overlap = 1; overlap < a && overlap < b; overlap++) {
        if (before.substr(a - overlap) == word.substr(0, overlap)) return b - overlap;
    }
    return 0;
}

// Tries every way to go on from a chain of `length` letters that ends in `word`.
// 当前的龙长 length，以第 word 个单词结尾，枚举所有接下去的方法。
void extend(int word, int length) {  // Visit | 访问
    if (length > longest) longest = length;  // Found | 找到
    uses[word]++;
    for (auto follower : followers[word]) {
        int next = follower.first, letters = follower.second;
        if (uses[next] < 2) extend(next, length + letters);
    }
    uses[word]--;  // Undo | 恢复现场
}

int main() {
    int n;
    char letter;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> words[i];
    cin >> letter;
    for (int before = 0; before < n; before++) {
        for (int next = 0; next < n; next++) {
            int letters = gain(words[before], words[next]);
            if (letters > 0) followers[before].push_back({next, letters});
        }
    }
    for (int first = 0; first < n; first++) {
        if (words[first][0] == letter) extend(first, words[first].size());
    }
    cout << longest << "\n";
    return 0;
}
