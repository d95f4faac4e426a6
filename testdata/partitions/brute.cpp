// Fills a table. A way either has a part of 1, which can be left out, or has none, and then 1 can be
// taken from every part.
// 递推填表。一种拆法要么含有 1，可以把这个 1 去掉；要么不含 1，可以把每个数都减去 1。
#include <cstdio>

int ways[101][101];

int main() {
    int n, k;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    ways[0][0] = 1;
    for (int sum = 1; sum <= n; sum++) {
        for (int parts = 1; parts <= sum; parts++) {
            ways[sum][parts] = ways[sum - 1][parts - 1] + ways[sum - parts][parts];
        }
    }
    printf("%d\n", ways[n][k]);
    return 0;
}
