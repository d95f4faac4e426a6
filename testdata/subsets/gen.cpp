// Prints a small random input. Its argument is the seed.
// 输出一组随机的小数据，命令行参数是随机种子。
#include <cstdio>
#include <cstdlib>

unsigned long long state;

// A number from low to high, the same on every system. | low 到 high 的随机数，在各种系统上都一样。
int roll(int low, int high) {
    state = (state ^ (state >> 29)) * 6364136223846793005ULL + 1442695040888963407ULL;
    return low + (state >> 33) % (high - low + 1);
}

int main(int argc, char* argv[]) {
    state = argc > 1 ? strtoull(argv[1], nullptr, 10) : 1;
    int n = roll(1, 14);
    int greatest = roll(1, 20);
    int target = roll(1, n * greatest / 2 + 1);
    printf("%d %d\n", n, target);
    for (int i = 1; i <= n; i++) printf("%d%c", roll(1, greatest), i < n ? ' ' : '\n');
    return 0;
}
