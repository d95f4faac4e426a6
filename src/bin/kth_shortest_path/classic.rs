//! The classic search: A* over walks. Dijkstra, run backwards from the goal, tells exactly how far
//! each vertex is from it: its h. A heap hands out the walk whose length g plus h is least, so
//! walks arrive at the goal in order of length, and the K-th arrival is the answer.
//!
//! **Cost.** Up to k × m pushes, when a vertex with many edges is on every walk, as in the input
//! `hub` of `cargo judge bench`. It gives up before it has taken 512 MB.

use super::Query;
use classic_search::io::reject;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MAX_WAITING: usize = 12_000_000;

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

/// A walk of length g that waits in the heap. Fields are compared in order, and the heap hands out
/// the greatest: so the least f, and of those the greatest g, which is nearest to the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Walk {
    f: Reverse<u64>,
    g: u64,
    end: usize,
}

fn walk(end: usize, g: u64, h: u64) -> Walk {
    let mut f = g;
    // Cut, estimate: no way on from here to the goal is shorter than h.
    f += h;
    Walk { f: Reverse(f), g, end }
}

pub fn walk_lengths(query: &Query) -> Vec<u64> {
    let mut forwards = vec![Vec::new(); query.vertices];
    let mut backwards = forwards.clone();
    for edge in &query.edges {
        forwards[edge.from].push((edge.to, edge.length));
        backwards[edge.to].push((edge.from, edge.length));
    }
    let to_goal = dijkstra(&backwards, query.goal);
    let mut heap = BinaryHeap::from([walk(query.start, 0, to_goal[query.start])]);
    let mut arrivals = vec![0; query.vertices];
    let mut lengths = Vec::new();
    while let Some(here) = heap.pop() {
        arrivals[here.end] += 1;
        // Cut, dominance: k walks at least as short got here first, and can go on as this would.
        if arrivals[here.end] > query.k {
            continue;
        }
        // Visit: (here.f.0, here.g, here.end)
        if here.end == query.goal {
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
            heap.push(walk(next, here.g + length, to_goal[next]));
        }
        if heap.len() > MAX_WAITING {
            reject("gave up: too many walks for the classic search; try the strong one");
        }
    }
    lengths
}
