// Addition Chains: iterative deepening. | 加成序列：迭代加深。
#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> chain;

// Extends `chain` to n in at most `steps` steps, if that can be done.
// 至多再添 steps 项，能否让 chain 以 n 结尾。
bool extend(int steps) {  // Visit | 访问
    int last = chain.back();
    if (last == n) return true;  // Found | 找到
    if (steps == 0) return false;
    // Cut, feasibility: terms only rise, so a chain that has passed n cannot end in it.
    // 可行性剪枝：序列是递增的，末项已经超过 n，就不可能以 n 结尾。
    if (last > n) return false;
    // Cut, feasibility: a step at most doubles the last term.
    // 可行性剪枝：每一步至多使末项翻倍，剩下的步数全用来翻倍也到不了 n。
    if ((last << steps) < n) return false;
    vector<int> sums;
    int terms = chain.size();
    for (int i = 0; i < terms; i++) {
        for (int j = 0; j <= i; j++) {
            if (chain[i] + chain[j] > last) sums.push_back(chain[i] + chain[j]);
        }
    }
    // Cut, order: large terms get near n soonest.
    // 优化搜索顺序：先试大的数，能最快接近 n。
    sort(sums.begin(), sums.end(), greater<int>());
    // Cut, redundancy: two pairs with the same sum make the same chain.
    // 排除等效冗余：两对数的和相同，得到的序列就相同，只需试一次。
    sums.erase(unique(sums.begin(), sums.end()), sums.end());
    for (int sum : sums) {
        chain.push_back(sum);
        if (extend(steps - 1)) return true;
        chain.pop_back();  // Undo | 恢复现场
    }
    return false;
}

int main() {
    while (cin >> n && n != 0) {
        chain = {1};
        int steps = 0;
        while (!extend(steps)) steps++;
        for (int term : chain) cout << term << (term == n ? "\n" : " ");
    }
    return 0;
}
