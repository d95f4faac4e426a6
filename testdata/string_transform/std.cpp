// String Transformation: bidirectional BFS. | 字串变换：双向 BFS。
#include <iostream>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

const int MAX_STEPS = 10;

struct Rule {
    string from, to;
};

// The search from one end. Its level holds the strings that were reached last.
// 从一端出发的搜索。level 是它最新的一层字符串。
struct Side {
    vector<Rule> rules;
    unordered_set<string> seen;
    vector<string> level;
};

// What one step makes of the text. | text 变换一步能得到的所有字符串。
vector<string> rewrites(const string& text, const vector<Rule>& rules) {
    vector<string> results;
    for (const Rule& rule : rules) {
        int length = text.size(), width = rule.from.size();
        for (int at = 0; at + width <= length; at++) {
            if (text.substr(at, width) == rule.from) {
                results.push_back(text.substr(0, at) + rule.to + text.substr(at + width));
            }
        }
    }
    return results;
}

// Returns -1 if ten steps are not enough. | 十步之内无解时返回 -1。
int fewest_steps(string start, string goal, vector<Rule> rules) {
    if (start == goal) return 0;
    vector<Rule> backwards;
    for (const Rule& rule : rules) backwards.push_back({rule.to, rule.from});
    Side near = {rules, {start}, {start}};
    Side far = {backwards, {goal}, {goal}};
    for (int steps = 1; steps <= MAX_STEPS; steps++) {
        // Cut, order: a level from either side makes routes one step longer, so grow the smaller.
        // 优化搜索顺序：无论哪一端扩展一层，路径都只加长一步，所以扩展状态较少的一端。
        if (far.level.size() <= near.level.size()) swap(near, far);
        vector<string> next_level;
        for (const string& text : near.level) {  // Visit | 访问
            for (const string& next : rewrites(text, near.rules)) {
                if (far.seen.count(next)) return steps;  // Found | 找到
                if (near.seen.count(next)) continue;
                near.seen.insert(next);
                next_level.push_back(next);  // Push | 入队
            }
        }
        swap(near.level, next_level);
    }
    return -1;
}

int main() {
    string start, goal, from, to;
    cin >> start >> goal;
    vector<Rule> rules;
    while (cin >> from >> to) rules.push_back({from, to});
    int steps = fewest_steps(start, goal, rules);
    if (steps == -1) {
        cout << "NO ANSWER!\n";
    } else {
        cout << steps << "\n";
    }
    return 0;
}
