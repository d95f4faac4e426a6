// Counts through all the k-digit numbers in base n, and prints those with no digit twice.
// 枚举所有 k 位的 n 进制数，输出各位数字互不相同的那些。
#include <cstdio>

int main() {
    int n, k, total = 1;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int i = 0; i < k; i++) total *= n;
    for (int number = 0; number < total; number++) {
        int digits[7];
        for (int i = k - 1, rest = number; i >= 0; i--, rest /= n) digits[i] = rest % n;
        bool repeats = false;
        for (int i = 0; i < k; i++) {
            for (int j = 0; j < i; j++) {
                if (digits[i] == digits[j]) repeats = true;
            }
        }
        if (repeats) continue;
        for (int i = 0; i < k; i++) printf("%d%c", digits[i] + 1, i + 1 < k ? ' ' : '\n');
    }
    return 0;
}
