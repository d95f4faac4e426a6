//! The classic search: A* over walks. Dijkstra, run backwards from the goal, tells exactly how far
//! each vertex is from it. A heap hands out the walk whose length plus that estimate is least, so
//! walks arrive at the goal in order of length, and the K-th arrival is the answer.
//!
//! **Cost.** Up to k × m pushes, when a vertex with many edges is on every walk, as in the input
//! `hub` of `cargo judge bench`. It gives up before it has taken 512 MB.

use super::Query;
use classic_search::io::reject;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MAX_OPEN: usize = 12_000_000;

/// For each vertex, the other end and the length of each of its edges.
type Graph = Vec<Vec<(usize, u64)>>;

fn dijkstra(graph: &Graph, source: usize) -> Vec<Option<u64>> {
    let mut distances = vec![None; graph.len()];
    let mut open = BinaryHeap::from([Reverse((0, source))]);
    while let Some(Reverse((distance, vertex))) = open.pop() {
        if distances[vertex].is_none() {
            distances[vertex] = Some(distance);
            for &(next, length) in &graph[vertex] {
                open.push(Reverse((distance + length, next)));
            }
        }
    }
    distances
}

pub fn walk_lengths(query: &Query) -> Vec<u64> {
    let mut forwards = vec![Vec::new(); query.vertices];
    let mut backwards = forwards.clone();
    for edge in &query.edges {
        forwards[edge.from].push((edge.to, edge.length));
        backwards[edge.to].push((edge.from, edge.length));
    }
    let estimates = dijkstra(&backwards, query.goal);
    // A walk that cannot reach the goal has no estimate, and never enters the heap.
    let walk = |length: u64, end: usize| Some((Reverse(length + estimates[end]?), length, end));
    let mut open: BinaryHeap<_> = walk(0, query.start).into_iter().collect();
    let mut arrivals = vec![0; query.vertices];
    let mut lengths = Vec::new();
    while let Some((_, length, vertex)) = open.pop().filter(|_| lengths.len() < query.k) {
        arrivals[vertex] += 1;
        // Cut, dominance: k walks at least as short got here first, and can go on as this would.
        if arrivals[vertex] > query.k {
            continue;
        }
        if vertex == query.goal {
            lengths.push(length);
        }
        for &(next, step) in &forwards[vertex] {
            open.extend(walk(length + step, next));
        }
        if open.len() > MAX_OPEN {
            reject("gave up: too many walks for the classic search; try the strong one");
        }
    }
    lengths
}
