// Counts from 0 to 2^n - 1, and reads the bits of each number as the cards to take.
// 从 0 数到 2^n - 1，用每个数的各个二进制位表示选哪些卡片。
#include <cstdio>

int main() {
    int n, target, cards[20], ways = 0;
    if (scanf("%d %d", &n, &target) != 2) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &cards[i]) != 1) return 1;
    }
    for (int taken = 0; taken < (1 << n); taken++) {
        int sum = 0;
        for (int i = 0; i < n; i++) {
            if (taken & (1 << i)) sum += cards[i];
        }
        if (sum == target) ways++;
    }
    printf("%d\n", ways);
    return 0;
}
