//! Textbook distances, for the oracles.

use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;

/// Plain BFS: the distance to every state within `radius` moves of `start`.
pub fn ball<State: Clone + Eq + Hash, Moves: IntoIterator<Item = State>>(
    start: State,
    radius: usize,
    moves: impl Fn(State) -> Moves,
) -> FxHashMap<State, usize> {
    let mut distances = FxHashMap::from_iter([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, distance)) = queue.pop_front().filter(|entry| entry.1 < radius) {
        for next in moves(state) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// The distance from `start` to each of `count` points. `edges` gives ends and lengths.
pub fn dijkstra<Edges: IntoIterator<Item = (usize, usize)>>(
    count: usize,
    start: usize,
    edges: impl Fn(usize) -> Edges,
) -> Vec<Option<usize>> {
    let mut distances = vec![None; count];
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((distance, point))) = heap.pop() {
        if distances[point].is_none() {
            distances[point] = Some(distance);
            let open = edges(point).into_iter().filter(|&(next, _)| distances[next].is_none());
            heap.extend(open.map(|(next, length)| Reverse((distance + length, next))));
        }
    }
    distances
}
