//! # K-th Shortest Path (第K短路)
//!
//! - Technique: A*
//! - Judges: AcWing 178, POJ 2449
//!
//! **Task.** List the walks between two vertices of a directed graph by length, and give the length
//! of the K-th. A walk has at least one edge, and may repeat vertices and edges.
//!
//! **Format.** `n m`, with n ≤ 1,000 and m ≤ 100,000; m edges `from to length`, with vertices
//! counted from 1 and lengths from 1 to 100; then `start goal k`, with k ≤ 1,000. Prints the
//! length, or `-1` if there are fewer than k walks.
//!
//! **Idea.** Dijkstra from the goal gives A* a perfect heuristic, and a tree of shortest paths.
//! Following the tree never changes A*'s estimate, so those steps are skipped: a walk is just its
//! list of sidetracks, the edges it takes off the tree, and each adds a known delay. Every vertex
//! has a heap of the sidetracks along its way to the goal (`heaps.rs`). Each pop is then a whole
//! walk, and pushes at most three: its last sidetrack exchanged for either child in the heap, and
//! the cheapest further sidetrack appended. This is Eppstein's method.
//!
//! **Why it is sound.** The heuristic is exact, so no delay is negative and no push makes a walk
//! shorter. Each list of sidetracks is pushed by exactly one other, so each walk is popped once.
//!
//! **Cost.** O(m log m + k log k).
//!
//! **Trap.** When the start is the goal, the empty walk does not count. A cycle that cannot reach
//! the goal keeps a plain search running, and pushing every edge fills memory.

mod heaps;

use classic_search::io;
use classic_search::read::int;
use heaps::{Heap, Heaps, Sidetrack};
use proconio::input;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy)]
struct Edge {
    from: usize,
    to: usize,
    length: u32,
}

/// Shortest paths to the goal.
struct Tree {
    distance: Vec<Option<u32>>,
    /// The index of the edge by which each vertex leaves for the goal.
    exit: Vec<Option<usize>>,
    /// The vertices that can reach the goal, nearest first.
    order: Vec<usize>,
}

fn dijkstra(n: usize, edges: &[Edge], goal: usize) -> Tree {
    let mut entering = vec![Vec::new(); n];
    for (index, edge) in edges.iter().enumerate() {
        entering[edge.to].push(index);
    }
    let mut tree = Tree { distance: vec![None; n], exit: vec![None; n], order: Vec::new() };
    tree.distance[goal] = Some(0);
    let mut open = BinaryHeap::from([Reverse((0, goal))]);
    while let Some(Reverse((distance, vertex))) = open.pop() {
        if tree.distance[vertex] != Some(distance) {
            continue;
        }
        tree.order.push(vertex);
        for &index in &entering[vertex] {
            let (from, offered) = (edges[index].from, distance + edges[index].length);
            if tree.distance[from].map_or(true, |known| offered < known) {
                tree.distance[from] = Some(offered);
                tree.exit[from] = Some(index);
                open.push(Reverse((offered, from)));
            }
        }
    }
    tree
}

/// For each vertex, a heap of the sidetracks that leave its tree path to the goal.
fn sidetracks_ahead(edges: &[Edge], tree: &Tree, heaps: &mut Heaps) -> Vec<Heap> {
    let mut own = vec![Vec::new(); tree.distance.len()];
    for (index, edge) in edges.iter().enumerate() {
        if let (Some(before), Some(after)) = (tree.distance[edge.from], tree.distance[edge.to]) {
            if tree.exit[edge.from] != Some(index) {
                let delay = edge.length + after - before;
                own[edge.from].push(Sidetrack { delay, to: edge.to as u32 });
            }
        }
    }
    let mut ahead = vec![None; own.len()];
    for &vertex in &tree.order {
        let further_on = tree.exit[vertex].and_then(|exit| ahead[edges[exit].to]);
        ahead[vertex] = heaps.extended(further_on, &mut own[vertex]);
    }
    ahead
}

fn kth_length(n: usize, edges: &[Edge], start: usize, goal: usize, k: usize) -> Option<u32> {
    let tree = dijkstra(n, edges, goal);
    let mut heaps = Heaps::default();
    let ahead = sidetracks_ahead(edges, &tree, &mut heaps);
    // A walk is its length, and the heap that has its last sidetrack on top.
    let walk = |length_before: u32, heap: Heap| {
        heap.map(|root| Reverse((length_before + heaps.cheapest(root).delay, root)))
    };
    let mut length = tree.distance[start]?;
    let mut open: BinaryHeap<_> = walk(length, ahead[start]).into_iter().collect();
    for _ in 1..k + usize::from(start == goal) {
        let Reverse((shortest, root)) = open.pop()?;
        let last = heaps.cheapest(root);
        length = shortest;
        for other in heaps.children(root) {
            open.extend(walk(length - last.delay, other));
        }
        open.extend(walk(length, ahead[last.to as usize]));
    }
    Some(length)
}

fn main() {
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a vertex count", 1..=1000),
            m: with int("an edge count", 0..=100_000),
        }
        let mut edges = Vec::with_capacity(m);
        for _ in 0..m {
            input! {
                from io.tokens(),
                tail: with int("a vertex", 1..=n),
                head: with int("a vertex", 1..=n),
                length: with int("a length", 1..=100),
            }
            edges.push(Edge { from: tail - 1, to: head - 1, length });
        }
        input! {
            from io.tokens(),
            start: with int("the start", 1..=n),
            goal: with int("the goal", 1..=n),
            k: with int("k", 1..=1000),
        }
        match kth_length(n, &edges, start - 1, goal - 1, k) {
            Some(length) => writeln!(io, "{length}"),
            None => writeln!(io, "-1"),
        }
    });
}
