//! Oracle: all walks in order of length, with no estimate. Each vertex is left at most K times.

mod picture;

use super::common::*;
use crate::problems::Needs;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const FORMATS: &[&Kit] = &[&MAIN, &LIBRARY_CHECKER, &up_to::<100_000>().named("more edges")];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    heavy: &[
        ("random", |dice| random(dice, 1000, 10_000, 100).acwing(1000)),
        ("hub", hub),
        ("library_checker_full", |dice| largest(dice).library_checker(MOST)),
    ],
    ..up_to::<10_000>()
};

const ANSWERS: &str = include_str!("answers.txt");

const NEEDS: &[Needs] = &[
    &[
        (ESTIMATE, |dice| far_detour(dice).acwing(1000)),
        // A search ends here whether it applies the cap when it pushes or when it pops.
        (AT_MOST_K, |dice| dead_end(dice, 3000, 1).acwing(2)),
    ],
    &[(OUT_OF_REACH, |dice| dead_end(dice, 10_000, 1).acwing(1000))],
];

const ESTIMATE: Words = Words(
    "estimate: first find each vertex's distance to the goal, on the reversed graph. Then go on \
     from the walk whose length plus that distance is least",
    "估价：先在反图上求出每个结点到终点的距离，然后每次扩展“已走长度加这个距离”最小的路径",
);

const AT_MOST_K: Words = Words(
    "dominance: leave a vertex at most K times. By then K walks that are no longer have got \
     there, and can go on as a later one would",
    "支配性剪枝：每个结点至多扩展 K 次。此时已有 K 条不更长的路径到过这里，后来的路径能怎么走，它们也能",
);

const OUT_OF_REACH: Words = Words(
    "feasibility: never walk to a vertex from which the goal cannot be reached",
    "可行性剪枝：不要走向到不了终点的结点",
);

const fn up_to<const M: usize>() -> Kit {
    Kit {
        full_size: &[
            ("random", |dice| random(dice, 1000, M, 100).acwing(1000)),
            ("dense", |dice| random(dice, M / 100, M, 100).acwing(1000)),
            ("many_ties", |dice| random(dice, 1000, 10_000, 2).acwing(1000)),
            ("longest_walk", |_| ring(1000, 100).acwing(1000)),
            ("back_to_the_start", |dice| {
                Graph { goal: 0, ..random(dice, 1000, M, 100) }.acwing(1000)
            }),
            ("out_of_reach", |dice| dead_end(dice, M, 0).acwing(1000)),
            ("too_few_walks", |dice| dead_end(dice, 10_000, 1).acwing(20)),
        ],
        challenges: &[("hub", hub), ("dead_end", |dice| dead_end(dice, M, 1).acwing(1000))],
        needs: NEEDS,
        ..Kit::new(generate, solve::<M>).answered_by(ANSWERS)
    }
}

const LIBRARY_CHECKER: Kit = Kit {
    format: "all lengths",
    full_size: &[
        ("most_walks", |_| ring(2, LONGEST).library_checker(MOST)),
        ("longest_route", |_| ring(MOST, LONGEST).library_checker(3)),
        ("most_edges", |dice| random(dice, MOST / 10, MOST, LONGEST).library_checker(1000)),
        ("out_of_reach", |dice| dead_end(dice, 10_000, 0).library_checker(3000)),
    ],
    challenges: &[
        ("full", |dice| largest(dice).library_checker(3000)),
        ("long_walks", |_| ring(MOST, LONGEST).library_checker(1000)),
    ],
    ..Kit::new(generate_library_checker, solve_library_checker).answered_by(ANSWERS)
};

/// Library Checker's bound on vertices, edges and walks, and its bound on an edge's length.
const MOST: usize = 300_000;
const LONGEST: usize = 10_000_000;

/// Vertices are counted from 0. An edge is its two ends and its length.
struct Graph {
    n: usize,
    edges: Vec<[usize; 3]>,
    start: usize,
    goal: usize,
}

impl Graph {
    fn acwing(&self, k: usize) -> String {
        let edges = self.edges.iter().map(|&[from, to, length]| line([from + 1, to + 1, length]));
        line([self.n, self.edges.len()])
            + &String::from_iter(edges)
            + &line([self.start + 1, self.goal + 1, k])
    }

    fn library_checker(&self, k: usize) -> String {
        line([self.n, self.edges.len(), self.start, self.goal, k])
            + &self.edges.iter().map(line).join("")
    }

    fn is_whole(&self) -> bool {
        let ends = self.edges.iter().map(|&[from, to, _]| from.max(to));
        ends.chain([self.start, self.goal]).all(|vertex| vertex < self.n)
    }

    /// The lengths of the `k` shortest walks, the empty one included, padded with `-1`.
    fn lengths(&self, k: usize) -> Vec<String> {
        let mut edges = vec![Vec::new(); self.n];
        self.edges.iter().for_each(|&[from, to, length]| edges[from].push((length, to)));
        let (mut lengths, mut arrivals) = (Vec::new(), vec![0; self.n]);
        let mut walks = BinaryHeap::from([Reverse((0, self.start))]);
        while let Some(Reverse((length, end))) = walks.pop().filter(|_| lengths.len() < k) {
            arrivals[end] += 1;
            lengths.extend((end == self.goal).then(|| length.to_string()));
            if arrivals[end] <= k {
                walks.extend(edges[end].iter().map(|&(step, to)| Reverse((length + step, to))));
            }
        }
        lengths.resize(k, "-1".into());
        lengths
    }
}

fn random(dice: &mut Dice, n: usize, m: usize, longest: usize) -> Graph {
    let edge = |dice: &mut Dice| [dice.int(0..=n - 1), dice.int(0..=n - 1), dice.int(1..=longest)];
    Graph { n, edges: dice.many(m, edge), start: 0, goal: n - 1 }
}

fn ring(n: usize, length: usize) -> Graph {
    let edges = (0..n).map(|vertex| [vertex, (vertex + 1) % n, length]).collect();
    Graph { n, edges, start: 0, goal: n - 1 }
}

/// The start has `exits` edges to the goal. Its others lead among cycles, with no way out.
fn dead_end(dice: &mut Dice, m: usize, exits: usize) -> Graph {
    let mut edges = random(dice, 999, m - exits, 100).edges;
    edges.iter_mut().for_each(|[_, to, _]| *to = 1.max(*to));
    edges.resize(m, [0, 999, 100]);
    Graph { n: 1000, edges, start: 0, goal: 999 }
}

/// The best walks all go round a loop at the goal. Beside the start lie short cycles, from which
/// the way back is longer than any of those walks.
fn far_detour(dice: &mut Dice) -> Graph {
    let mut edges = random(dice, 700, 9600, 2).edges;
    edges.extend((699..999).map(|vertex| [vertex, vertex + 1, 100]));
    edges.extend([[999, 0, 1], [999, 999, 20]]);
    Graph { n: 1000, edges, start: 999, goal: 999 }
}

/// Every good walk keeps passing one vertex with thousands of edges, which floods a plain A*.
fn hub(dice: &mut Dice) -> String {
    let mut edges = dice.many(9000, |dice| [0, dice.int(1..=999), dice.int(90..=100)]);
    edges.extend((0..1000).map(|vertex| [vertex, 0, if vertex == 0 { 1 } else { 100 }]));
    Graph { n: 1000, edges, start: 0, goal: 0 }.acwing(1000)
}

/// A random graph with as many vertices as edges falls apart, so the edges keep to a third of them.
fn largest(dice: &mut Dice) -> Graph {
    Graph { n: MOST, ..random(dice, MOST / 3, MOST, LONGEST) }
}

fn small(dice: &mut Dice, longest: usize) -> (Graph, usize) {
    let n = dice.grown(1..=20);
    let (m, longest) = (dice.int(0..=4 * n), dice.pick(&[1, 3, longest]));
    let mut edges = random(dice, n, m, longest).edges;
    let (mut start, mut goal) = (dice.int(0..=n - 1), dice.int(0..=n - 1));
    if dice.chance(25) {
        // With no cycles, the walks run out.
        edges.retain(|[from, to, _]| from < to);
        (start, goal) = (start.min(goal), start.max(goal));
    } else if dice.chance(25) {
        goal = start;
    }
    let most = dice.pick(&[3, 20, 20, 1000]);
    (Graph { n, edges, start, goal }, dice.grown(1..=most))
}

fn generate(dice: &mut Dice) -> String {
    let (graph, k) = small(dice, 100);
    graph.acwing(k)
}

fn generate_library_checker(dice: &mut Dice) -> String {
    let (mut graph, k) =
        dice.retry(|dice| Some(small(dice, LONGEST)).filter(|(graph, _)| !graph.edges.is_empty()));
    graph.edges.iter_mut().filter(|_| dice.chance(10)).for_each(|[_, _, length]| *length = 0);
    graph.library_checker(k)
}

/// The graph and K, in AcWing's format.
fn read(input: &mut Scan, most_edges: usize) -> Option<(Graph, usize)> {
    let [n, m] = input.ints(0..=most_edges).filter(|&[n, _]| n <= 1000)?;
    let mut triple = |most| {
        let [a, b, c] = input.ints(1..=1000).filter(|&[_, _, c]| c <= most)?;
        Some([a - 1, b - 1, c])
    };
    let edges = (0..m).map(|_| triple(100)).collect::<Option<_>>()?;
    let [start, goal, k] = triple(1000)?;
    Some(Graph { n, edges, start, goal }).filter(Graph::is_whole).zip(Some(k))
}

fn read_library_checker(input: &mut Scan) -> Option<(Graph, usize)> {
    let [n, m, start, goal, k] = input.ints(0..=MOST).filter(|&[_, m, _, _, k]| m.min(k) > 0)?;
    let edges = (0..m).map(|_| input.ints(0..=LONGEST)).collect::<Option<_>>()?;
    Some(Graph { n, edges, start, goal }).filter(Graph::is_whole).zip(Some(k))
}

fn solve<const M: usize>(input: &mut Scan) -> Option<Oracle> {
    let (graph, k) = read(input, M)?;
    let k = k + usize::from(graph.start == graph.goal);
    oracle(move || graph.lengths(k).swap_remove(k - 1))
}

fn solve_library_checker(input: &mut Scan) -> Option<Oracle> {
    let (graph, k) = read_library_checker(input)?;
    oracle(move || graph.lengths(k).join("\n"))
}
