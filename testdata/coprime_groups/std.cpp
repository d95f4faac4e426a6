// Coprime Groups: backtracking. | 分成互质组：回溯。
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;
int values[10];
vector<int> groups[10];
int fewest;

int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
}

bool can_join(int group, int number) {
    for (int member : groups[group]) {
        if (gcd(member, number) != 1) return false;
    }
    return true;
}

// Places number i and those after it, when the others have made `count` groups.
// 前 i 个数已经分成 count 组，接着安排剩下的数。
void place(int i, int count) {  // Visit | 访问
    // Cut, optimality: groups never close, so this split cannot beat the best so far.
    // 最优性剪枝：组数只增不减，这种分法不可能优于当前最优解。
    if (count >= fewest) return;
    if (i == n) {
        fewest = min(fewest, count);  // Found | 找到
        return;
    }
    for (int group = 0; group < count; group++) {
        if (can_join(group, values[i])) {
            groups[group].push_back(values[i]);
            place(i + 1, count);
            groups[group].pop_back();  // Undo | 恢复现场
        }
    }
    // Empty groups are alike, so one new group stands for them all.
    // 空组都一样，新开一组就够了。
    groups[count].push_back(values[i]);
    place(i + 1, count + 1);
    groups[count].pop_back();  // Undo | 恢复现场
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> values[i];
    fewest = n + 1;
    place(0, 0);
    cout << fewest << "\n";
    return 0;
}
