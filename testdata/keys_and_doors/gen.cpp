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
    int rows = roll(2, 7);
    int columns = roll(4, 8);
    int kinds = roll(1, 5);
    char maze[7][9] = {};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int kind = roll(1, 10);
            maze[row][column] = kind <= 2 ? '#' : kind <= 5 ? 'A' + roll(0, kinds - 1) : '.';
        }
    }
    // S, T and each key get a cell of their own. | S、T 和每把钥匙各占一格。
    bool taken[7][8] = {};
    for (int placed = 0; placed < 2 + kinds;) {
        int row = roll(0, rows - 1);
        int column = roll(0, columns - 1);
        if (taken[row][column]) continue;
        taken[row][column] = true;
        maze[row][column] = "STabcde"[placed++];
    }
    printf("%d %d %d\n", rows, columns, kinds);
    for (int row = 0; row < rows; row++) puts(maze[row]);
    return 0;
}
