// Goes over all the floors n times, and improves each count that one more ride can improve.
// 把所有楼层扫描 n 遍，每遍都试着用“再乘一次”来改进各层的次数。
#include <cstdio>

const int NEVER = 1000000;
int n, start, goal, numbers[5001], rides[5001];

void improve(int from, int to) {
    if (to >= 1 && to <= n && rides[from] + 1 < rides[to]) rides[to] = rides[from] + 1;
}

int main() {
    if (scanf("%d", &n) != 1) return 1;
    for (int floor = 1; floor <= n; floor++) {
        if (scanf("%d", &numbers[floor]) != 1) return 1;
        rides[floor] = NEVER;
    }
    if (scanf("%d %d", &start, &goal) != 2) return 1;
    rides[start] = 0;
    for (int round = 0; round < n; round++) {
        for (int floor = 1; floor <= n; floor++) {
            improve(floor, floor + numbers[floor]);
            improve(floor, floor - numbers[floor]);
        }
    }
    printf("%d\n", rides[goal] == NEVER ? -1 : rides[goal]);
    return 0;
}
