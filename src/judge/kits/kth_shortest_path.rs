//! Oracle: all walks in order of length, with no estimate. Each vertex is left at most K times.

use super::common::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const KIT: Kit = Kit { heavy: &[("random", random), ("hub", hub)], ..Kit::new(generate, read) };

fn graph(n: usize, edges: &[[usize; 3]], query: [usize; 3]) -> String {
    line([n, edges.len()]) + &edges.iter().map(line).join("") + &line(query)
}

fn edges(dice: &mut Dice, n: usize, m: usize, longest: usize) -> Vec<[usize; 3]> {
    dice.many(m, |dice| [dice.int(1..=n), dice.int(1..=n), dice.int(1..=longest)])
}

fn random(dice: &mut Dice) -> String {
    graph(1000, &edges(dice, 1000, 10_000, 100), [1, 1000, 1000])
}

/// Every good walk keeps passing one vertex with thousands of edges, which floods a plain A*.
fn hub(dice: &mut Dice) -> String {
    let spokes = dice.many(9000, |dice| [1, dice.int(2..=1000), dice.int(90..=100)]);
    let back = (1..=1000).map(|vertex| [vertex, 1, if vertex == 1 { 1 } else { 100 }]);
    graph(1000, &spokes.into_iter().chain(back).collect_vec(), [1, 1, 1000])
}

fn generate(dice: &mut Dice) -> String {
    let n = dice.grown(1..=20);
    let (m, longest) = (dice.int(0..=4 * n), dice.pick(&[1, 3, 100]));
    let mut edges = edges(dice, n, m, longest);
    let (mut start, mut goal) = (dice.int(1..=n), dice.int(1..=n));
    if dice.chance(25) {
        // With no cycles, the walks run out.
        edges.retain(|[from, to, _]| from < to);
        (start, goal) = (start.min(goal), start.max(goal));
    } else if dice.chance(25) {
        goal = start;
    }
    let most = dice.pick(&[3, 20, 20, 1000]);
    graph(n, &edges, [start, goal, dice.grown(1..=most)])
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [n, m] = input.ints(0..=10_000).filter(|&[n, _]| (1..=1000).contains(&n))?;
    let mut edges = vec![Vec::new(); n + 1];
    for _ in 0..m {
        let is_edge = |&[from, to, length]: &[usize; 3]| from.max(to) <= n && length <= 100;
        let [from, to, length] = input.ints(1..=1000).filter(is_edge)?;
        edges[from].push((length, to));
    }
    let [start, goal, k] = input.ints(1..=1000).filter(|&[start, goal, _]| start.max(goal) <= n)?;
    oracle(move || {
        let mut arrivals = vec![0; n + 1];
        let mut walks: BinaryHeap<_> = edges[start].iter().copied().map(Reverse).collect();
        while let Some(Reverse((length, end))) = walks.pop() {
            arrivals[end] += 1;
            if end == goal && arrivals[end] == k {
                return length.to_string();
            }
            if arrivals[end] <= k {
                walks.extend(edges[end].iter().map(|&(step, to)| Reverse((length + step, to))));
            }
        }
        "-1".into()
    })
}
