//! # The Elevator (电梯)
//!
//! **Task.** Each floor shows a number, and a ride from it goes up or down by just that many
//! floors. Find the fewest rides from one floor to another.
//!
//! **Format.** `n`, then the numbers of floors 1 to n, then `start goal`. Prints the number of
//! rides, or -1 if the goal cannot be reached.
//!
//! **Limits.** n from 1 to 5,000, and numbers from 0 to n.
//!
//! **Idea.** BFS, with the floors as vertices and the rides as edges.
//!
//! **Cost.** Linear in n.

#![forbid(unsafe_code)]

use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;
use std::collections::VecDeque;

/// The floors count from 1, so the number of a floor is `numbers[floor - 1]`.
fn fewest_rides(numbers: &[usize], start: usize, goal: usize) -> Option<usize> {
    let n = numbers.len();
    let mut seen = vec![false; n + 1];
    seen[start] = true;
    // Push: (0, start)
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((floor, rides)) = queue.pop_front() {
        // Visit: (rides, floor)
        if floor == goal {
            // Found: rides
            return Some(rides);
        }
        let number = numbers[floor - 1];
        for next in [floor + number, floor.saturating_sub(number)] {
            if (1..=n).contains(&next) && !seen[next] {
                seen[next] = true;
                // Push: (rides + 1, next)
                queue.push_back((next, rides + 1));
            }
        }
    }
    None
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a floor count", 1..=5000),
            numbers: with list(n, int("a floor's number", 0..=n)),
            start: with int("a starting floor", 1..=n),
            goal: with int("a goal floor", 1..=n),
        }
        match fewest_rides(&numbers, start, goal) {
            Some(rides) => writeln!(io, "{rides}"),
            None => writeln!(io, "-1"),
        }
    });
}
