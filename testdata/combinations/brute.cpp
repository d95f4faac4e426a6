// Reads each number of n bits as a set, and prints the sets of k members. The highest bit stands for
// 1, so counting down gives dictionary order.
// 把每个 n 位二进制数看成一个集合，输出恰有 k 个元素的那些。最高位代表 1，所以从大到小枚举就是字典序。
#include <cstdio>

int main() {
    int n, k;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int set = (1 << n) - 1; set > 0; set--) {
        int members[20], count = 0;
        for (int x = 1; x <= n; x++) {
            if (set & (1 << (n - x))) members[count++] = x;
        }
        if (count != k) continue;
        for (int i = 0; i < k; i++) printf("%d%c", members[i], i + 1 < k ? ' ' : '\n');
    }
    return 0;
}
