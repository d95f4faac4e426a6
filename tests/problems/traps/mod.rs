//! Each trap that leads to a wrong answer has a stored case that springs it. The programs here fall
//! into one trap each, and pass another case to show that they are otherwise sound.

mod fills;
mod grid;
mod numbers;
mod puzzles;
mod routes;
mod strings;

use crate::common::{Trial, root};
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

pub fn all() -> Vec<Trial> {
    [fills::all, numbers::all, puzzles::all, routes::all, strings::all]
        .iter()
        .flat_map(|all| all())
        .collect()
}

/// The words of an input, as `cin` gives them: a number that cannot be read is 0.
struct Input<'a>(std::str::SplitWhitespace<'a>);

impl<'a> Input<'a> {
    fn word(&mut self) -> &'a str {
        self.0.next().unwrap_or("")
    }

    fn int(&mut self) -> i64 {
        self.word().parse().unwrap_or(0)
    }

    fn ints(&mut self, count: i64) -> Vec<i64> {
        (0..count).map(|_| self.int()).collect()
    }

    /// A count, then that many numbers.
    fn list(&mut self) -> Vec<i64> {
        let count = self.int();
        self.ints(count)
    }

    /// A count, then that many cases, answered a line each.
    fn each(&mut self, case: impl Fn(&mut Self) -> String) -> String {
        (0..self.int()).map(|_| case(self) + "\n").collect()
    }
}

#[track_caller]
fn assert_springs<T: ToString>(
    problem: &str,
    [passed, failed]: [&str; 2],
    program: impl Fn(&mut Input) -> T,
) {
    let data = root().join("testdata").join(problem);
    let [passed, failed] = [passed, failed].map(|name| {
        let case =
            crate::common::stored(problem).into_iter().find(|case| case.name == name).unwrap();
        let input = String::from_utf8(case.input.clone()).unwrap();
        let output = program(&mut Input(input.split_whitespace())).to_string();
        crate::common::verdict(&data, input.as_bytes(), &case.expected, output.as_bytes())
    });
    assert_eq!(passed, Ok(()), "the program has another mistake");
    assert!(failed.is_err(), "the trap is not sprung");
}

/// The distance to each state that is in reach.
fn bfs<S: Clone + Eq + Hash>(start: S, moves: impl Fn(&S) -> Vec<S>) -> HashMap<S, usize> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, distance)) = queue.pop_front() {
        for next in moves(&state) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}
