//! The classic search: A* over walks. Dijkstra, run backwards from the goal, tells exactly how far
//! each vertex is from it: its h. A heap hands out the walk whose length g plus h is least, so
//! walks arrive at the goal in order of length, and the K-th arrival is the answer.
//!
//! **Cost.** Up to k × m pushes, when a vertex with many edges is on every walk, as in the input
//! `hub` of `cargo judge bench`. It gives up before it has taken 512 MB.

use super::{Query, give_up_if_too_many};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The distance where there is no route. It is longer than any walk, and a walk can be added to it.
const FAR: u64 = u64::MAX / 2;

/// For each vertex, the other end and the length of each of its edges.
type Graph = Vec<Vec<(usize, u64)>>;

fn dijkstra(graph: &Graph, source: usize) -> Vec<u64> {
    let mut distances = vec![FAR; graph.len()];
    let mut heap = BinaryHeap::from([Reverse((0, source))]);
    while let Some(Reverse((distance, vertex))) = heap.pop() {
        if distances[vertex] == FAR {
            distances[vertex] = distance;
            for &(next, length) in &graph[vertex] {
                heap.push(Reverse((distance + length, next)));
            }
        }
    }
    distances
}

/// A heap hands out its greatest entry, and walks are compared field by field. So the least f comes
/// out first, and of those the greatest g, which is nearest to the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Walk {
    f: Reverse<u64>,
    g: u64,
    end: usize,
}

fn walk(end: usize, g: u64, to_goal: &[u64]) -> Walk {
    // Cut, estimate: no way on from here to the goal is shorter than h.
    // Without it: let h = 0;
    let h = to_goal[end];
    // Push: (g + h, g, end)
    Walk { f: Reverse(g + h), g, end }
}

/// The lengths of the k shortest walks, in order, or of all walks if there are fewer.
pub fn shortest_walks(query: &Query) -> Vec<u64> {
    let mut forwards = vec![Vec::new(); query.vertices];
    let mut backwards = forwards.clone();
    for edge in &query.edges {
        forwards[edge.from].push((edge.to, edge.length));
        backwards[edge.to].push((edge.from, edge.length));
    }
    let to_goal = dijkstra(&backwards, query.goal);
    // Given: (&forwards, &to_goal, query.start, query.goal)
    let mut lengths = Vec::new();
    let mut arrivals = vec![0; query.vertices];
    let mut heap = BinaryHeap::from([walk(query.start, 0, &to_goal)]);
    while let Some(here) = heap.pop() {
        // Visit: (here.f.0, here.g, here.end)
        arrivals[here.end] += 1;
        // Cut, dominance: k walks at least as short got here first, and can go on as this would.
        if arrivals[here.end] > query.k {
            continue;
        }
        if here.end == query.goal {
            // Found: (here.g, arrivals[here.end], query.k)
            lengths.push(here.g);
            if lengths.len() == query.k {
                break;
            }
        }
        for &(next, length) in &forwards[here.end] {
            // Cut, feasibility: no walk leads from there to the goal.
            if to_goal[next] == FAR {
                continue;
            }
            heap.push(walk(next, here.g + length, &to_goal));
        }
        give_up_if_too_many(heap.len());
    }
    lengths
}
