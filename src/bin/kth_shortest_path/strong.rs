//! The strong search: Eppstein's algorithm, with persistent leftist heaps.
//!
//! The classic search pushes every edge at every step of every walk, which fills memory on
//! the input `hub` of `cargo judge bench`. But Dijkstra from the goal also gives a tree of
//! shortest paths, and following it never changes A*'s estimate. So a walk is just its list of
//! sidetracks, the edges that it takes off the tree, and each adds a known delay. Every vertex has
//! a heap of the sidetracks along its way to the goal (`strong/heaps.rs`). Each pop is then a whole
//! walk.
//!
//! **Cost.** O(m log m + k log k).

mod heaps;

use super::{Edge, Query};
use heaps::{Heap, Heaps, Sidetrack};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Shortest paths to the goal.
struct Tree {
    distance: Vec<Option<u64>>,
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

/// The lengths of the k shortest walks, in order, or of all walks if there are fewer.
pub fn shortest_walks(query: &Query) -> Vec<u64> {
    let tree = dijkstra(query.vertices, &query.edges, query.goal);
    let mut heaps = Heaps::default();
    let ahead = sidetracks_ahead(&query.edges, &tree, &mut heaps);
    // A walk is its length, and the heap that has its last sidetrack on top.
    let walk = |length_before: u64, heap: Heap| {
        heap.map(|root| Reverse((length_before + heaps.cheapest(root).delay, root)))
    };
    let mut lengths: Vec<u64> = tree.distance[query.start].into_iter().collect();
    let mut open = BinaryHeap::new();
    open.extend(lengths.first().and_then(|&shortest| walk(shortest, ahead[query.start])));
    while let Some(Reverse((length, root))) = open.pop().filter(|_| lengths.len() < query.k) {
        lengths.push(length);
        // Exchange the last sidetrack for either child in its heap, or append the cheapest further
        // one. Each list of sidetracks comes from exactly one other in this way, and is no shorter.
        let last = heaps.cheapest(root);
        for other in heaps.children(root) {
            open.extend(walk(length - last.delay, other));
        }
        open.extend(walk(length, ahead[last.to as usize]));
    }
    lengths
}
