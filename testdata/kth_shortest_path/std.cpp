// K-th Shortest Path: A*. | 第K短路：A* 算法。
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int FAR = 1000000000;  // The distance where there is no route. | 走不到时的距离。

struct Edge {
    int to, length;
};

int n;
vector<Edge> forwards[1001], backwards[1001];  // The edges out of each vertex. | 每个结点的出边。
vector<int> to_goal;
int arrivals[1001];

vector<int> dijkstra(vector<Edge> graph[], int source) {
    vector<int> distances(n + 1, FAR);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<pair<int, int>>> heap;
    heap.push({0, source});
    while (!heap.empty()) {
        int distance = heap.top().first, vertex = heap.top().second;
        heap.pop();
        if (distances[vertex] == FAR) {
            distances[vertex] = distance;
            for (Edge edge : graph[vertex]) heap.push({distance + edge.length, edge.to});
        }
    }
    return distances;
}

struct Walk {
    int f, g, end;
};

// Whether a leaves the heap after b. The least f leaves first, and of those the greatest g.
// a 是否比 b 后出堆。f 小的先出堆；f 相同时，g 大的先出堆。
bool operator<(const Walk& a, const Walk& b) {
    if (a.f != b.f) return a.f > b.f;
    if (a.g != b.g) return a.g < b.g;
    return a.end < b.end;
}

Walk walk(int end, int g) {
    // Cut, estimate: no way on from here to the goal is shorter than h.
    // 估价：从这里到终点，无论怎么走都不会比 h 更短。
    int h = to_goal[end];
    return {g + h, g, end};  // Push | 入堆
}

// The lengths of the k shortest walks, in order, or of all walks if there are fewer.
// 从小到大返回前 k 条路径的长度；不足 k 条时，有几条就返回几条。
vector<int> shortest_walks(int start, int goal, int k) {
    to_goal = dijkstra(backwards, goal);
    vector<int> lengths;
    priority_queue<Walk> heap;
    heap.push(walk(start, 0));
    while (!heap.empty()) {
        Walk here = heap.top();  // Visit | 访问
        heap.pop();
        arrivals[here.end]++;
        // Cut, dominance: k walks at least as short got here first, and can go on as this would.
        // 支配性剪枝：已有 k 条不比它长的路径先到达这里，它之后怎么走，那些路径也都能怎么走。
        if (arrivals[here.end] > k) continue;
        if (here.end == goal) {
            lengths.push_back(here.g);  // Found | 找到
            if ((int)lengths.size() == k) break;
        }
        for (Edge edge : forwards[here.end]) {
            // Cut, feasibility: no walk leads from there to the goal.
            // 可行性剪枝：从那个结点出发走不到终点。
            if (to_goal[edge.to] == FAR) continue;
            heap.push(walk(edge.to, here.g + edge.length));
        }
    }
    return lengths;
}

int main() {
    int m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int from, to, length;
        cin >> from >> to >> length;
        forwards[from].push_back({to, length});
        backwards[to].push_back({from, length});
    }
    int start, goal, k;
    cin >> start >> goal >> k;
    // If the start is the goal, the shortest walk is the empty one, which does not count.
    // 起点就是终点时，最短的是不含边的路径，它不算数。
    if (start == goal) k++;
    vector<int> lengths = shortest_walks(start, goal, k);
    cout << ((int)lengths.size() == k ? lengths.back() : -1) << "\n";
    return 0;
}
