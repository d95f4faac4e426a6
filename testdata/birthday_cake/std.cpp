// Birthday Cake: DFS with pruning. | 生日蛋糕：DFS 加剪枝。
#include <algorithm>
#include <cmath>
#include <iostream>
using namespace std;

const int INF = 1000000000;

struct Layer {
    int radius, height;
};

int layers;
// The least volume that the top k layers can have, and the least area of their sides.
// 最上面 k 层的最小体积和最小侧面积。
int least_volume[21], least_sides[21];
int best = INF;

// Stacks `left` more layers on `below`, to hold exactly `volume_left`. `surface` is spent.
// 在 below 上面再放 left 层，体积之和要恰好是 volume_left。已有的表面积是 surface。
void stack_on(Layer below, int left, int volume_left, int surface) {  // Visit | 访问
    if (left == 0) {
        if (volume_left == 0 && surface < best) best = surface;  // Found | 找到
        return;
    }
    // Cut, feasibility: even the smallest layers hold more than the volume that is left.
    // 可行性剪枝：剩下的各层即使都取最小，体积也超过了剩余体积。
    if (volume_left < least_volume[left]) return;
    // Cut, optimality: even with the smallest layers on top, the cake cannot beat the best.
    // 最优性剪枝：剩下的各层即使都取最小，加上它们的侧面积后也不优于当前最优解。
    if (surface + least_sides[left] >= best) return;
    // Cut, optimality: a layer's side 2rh is 2 × its volume / r. Every r to come is under the
    // radius below, so together their sides are over 2 × the volume left / that radius.
    // 最优性剪枝：一层的侧面积等于 2 × 体积 / 半径，而上面各层的半径都更小，
    // 所以剩余侧面积大于 2 × 剩余体积 / 下层半径，加上它就不优于当前最优解。
    if (surface + 2 * volume_left / below.radius >= best) return;
    // A radius or a height is at least `left`, so that each layer above can be smaller again.
    // 上面每层都要更小，所以这一层的半径和高度至少是 left。
    int least = left;
    int widest = min(below.radius - 1, (int)sqrt(volume_left / least));
    // Cut, order: wide layers hold the most for their sides, so a good cake is found early.
    // 优化搜索顺序：体积相同时，半径越大侧面积越小，先试大半径能尽早得到较优的解。
    for (int radius = widest; radius >= least; radius--) {
        int area = radius * radius;
        // Seen from above, all the top faces add up to the bottom layer's circle.
        // 从上往下看，各层露出的上表面正好拼成最底层的圆。
        int tops = left == layers ? area : 0;
        int tallest = min(below.height - 1, volume_left / area);
        // Cut, order: a tall layer leaves little volume, and so few ways to go on.
        // 优化搜索顺序：这一层越高，剩余体积越小，后续的选择就越少。
        for (int height = tallest; height >= least; height--) {
            Layer layer = {radius, height};
            int side = 2 * radius * height;
            stack_on(layer, left - 1, volume_left - area * height, surface + tops + side);
        }
    }
}

int main() {
    int volume;
    cin >> volume >> layers;
    for (int k = 1; k <= layers; k++) {
        least_volume[k] = least_volume[k - 1] + k * k * k;
        least_sides[k] = least_sides[k - 1] + 2 * k * k;
    }
    // The bottom layer stands on a table, which is larger than any layer.
    // 把桌面看作最底层下面的一层，它比任何一层都大。
    Layer table = {INF, INF};
    stack_on(table, layers, volume, 0);
    cout << (best == INF ? 0 : best) << "\n";
    return 0;
}
