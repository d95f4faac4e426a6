//! # K-th Shortest Path (第K短路)
//!
//! **Task.** List the walks between two vertices of a directed graph by length, and give the length
//! of the K-th. A walk has at least one edge, and may repeat vertices and edges.
//!
//! **Format.** `n m`; m edges `from to length`, with vertices counted from 1; `start goal k`.
//! Prints the length, or `-1` if there are fewer than k walks. Library Checker has `n m start goal
//! k` on its first line, with m ≥ 1, and counts vertices from 0. There the empty walk counts too,
//! and all k lengths are printed, one a line.
//!
//! **Limits.** n and k from 1 to 1,000, m ≤ 10,000 (POJ: 100,000), and lengths from 1 to 100. On
//! Library Checker n, m and k go up to 300,000, and lengths from 0 to 10^7.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, Io, give_up};
use classic_search::read::int;
use proconio::input;
use std::ops::RangeInclusive;

struct Edge {
    from: usize,
    to: usize,
    length: u64,
}

/// The lengths of the `k` shortest walks are wanted. The walk with no edge counts here.
pub struct Query {
    vertices: usize,
    edges: Vec<Edge>,
    start: usize,
    goal: usize,
    k: usize,
}

/// Stops the classic search before its heap of `walks` has taken 512 MB.
fn give_up_if_too_many(walks: usize) {
    if walks > 12_000_000 {
        give_up("gave up: too many walks for the classic search; try the strong one");
    }
}

/// The input numbers its vertices with `names`. They are returned counted from 0.
fn read_vertex(io: &mut Io, names: &RangeInclusive<usize>) -> usize {
    input! { from io.tokens(), name: with int("a vertex", names.clone()) }
    name - names.start()
}

fn read_edge(io: &mut Io, names: &RangeInclusive<usize>, lengths: RangeInclusive<u64>) -> Edge {
    let (from, to) = (read_vertex(io, names), read_vertex(io, names));
    input! { from io.tokens(), length: with int("a length", lengths) }
    Edge { from, to, length }
}

fn read_acwing(io: &mut Io) -> Query {
    io.assume_format("AcWing");
    input! {
        from io.tokens(),
        vertices: with int("a vertex count", 1..=1000),
        m: with int("an edge count", 0..=100_000),
    }
    let names = 1..=vertices;
    let edges = (0..m).map(|_| read_edge(io, &names, 1..=100)).collect();
    let (start, goal) = (read_vertex(io, &names), read_vertex(io, &names));
    input! { from io.tokens(), k: with int("k", 1..=1000) }
    // If the start is the goal, the shortest walk is the empty one, which AcWing does not count.
    let k = if start == goal { k + 1 } else { k };
    Query { vertices, edges, start, goal, k }
}

fn read_library_checker(io: &mut Io) -> Query {
    io.assume_format("Library Checker");
    input! {
        from io.tokens(),
        vertices: with int("a vertex count", 1..=300_000),
        m: with int("an edge count", 1..=300_000),
    }
    let names = 0..=vertices - 1;
    let (start, goal) = (read_vertex(io, &names), read_vertex(io, &names));
    input! { from io.tokens(), k: with int("k", 1..=300_000) }
    let edges = (0..m).map(|_| read_edge(io, &names, 0..=10_000_000)).collect();
    Query { vertices, edges, start, goal, k }
}

/// Its first line has five numbers. So has all of an input of AcWing's that has no edges.
fn is_library_checker(io: &mut Io) -> bool {
    matches!(io.peek_line()[..], [_, m, _, _, _] if m != "0")
}

fn write_length(io: &mut Io, length: Option<&u64>) {
    match length {
        Some(length) => writeln!(io, "{length}"),
        None => writeln!(io, "-1"),
    }
}

fn main() {
    let shortest_walks =
        if flags::classic() { classic::shortest_walks } else { strong::shortest_walks };
    io::run(|io| {
        if is_library_checker(io) {
            let query = read_library_checker(io);
            // Given: "Library Checker"
            let lengths = shortest_walks(&query);
            (0..query.k).for_each(|i| write_length(io, lengths.get(i)));
        } else {
            let query = read_acwing(io);
            write_length(io, shortest_walks(&query).get(query.k - 1));
        }
    });
}
