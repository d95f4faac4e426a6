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
    int n = roll(1, 30);
    int greatest = roll(1, n < 6 ? n : 6);
    printf("%d\n", n);
    for (int floor = 1; floor <= n; floor++) {
        int number = roll(1, 12) == 1 ? roll(0, n) : roll(1, greatest);
        printf("%d%c", number, floor < n ? ' ' : '\n');
    }
    int start = roll(1, n);
    int goal = roll(1, n);
    printf("%d %d\n", start, goal);
    return 0;
}
