//! # Catch That Cow (抓住那头牛)
//!
//! **Task.** A farmer on a number line moves from x to x − 1, x + 1 or 2x. Find the fewest moves
//! that take him to the cow.
//!
//! **Format.** Pairs `farmer cow`, until the end of input. If the first line has an odd number of
//! numbers, it starts with a count of the pairs (Luogu). Prints the number of moves, a line a pair.
//!
//! **Limits.** One pair (Luogu: up to 10), of positions from 0 to 100,000.
//!
//! **Idea.** BFS, with the positions as vertices and the moves as edges. The line is endless, but
//! no best route goes below 0 or beyond cow + 1: doubling and then stepping back twice is beaten
//! by stepping back once and then doubling. A farmer past the cow can only walk back.
//!
//! **Cost.** Linear in the cow's position.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::io::{self, Io};
use classic_search::read::{case_count, int};
use proconio::input;
use std::collections::VecDeque;

const FARTHEST: usize = 100_000;

fn fewest_moves(farmer: usize, cow: usize) -> usize {
    // Given: (farmer, cow)
    if farmer >= cow {
        return farmer - cow;
    }
    let mut seen = vec![false; cow + 2];
    seen[farmer] = true;
    // Push: (0, farmer)
    let mut queue = VecDeque::from([(farmer, 0)]);
    loop {
        let (at, moves) = queue.pop_front().expect("single steps reach every position");
        // Visit: (moves, at)
        if at == cow {
            // Found: moves
            return moves;
        }
        for next in [at.saturating_sub(1), at + 1, 2 * at] {
            if next <= cow + 1 && !seen[next] {
                seen[next] = true;
                // Push: (moves + 1, next)
                queue.push_back((next, moves + 1));
            }
        }
    }
}

fn answer_case(io: &mut Io) {
    input! {
        from io.tokens(),
        farmer: with int("the farmer's position", 0..=FARTHEST),
        cow: with int("the cow's position", 0..=FARTHEST),
    }
    writeln!(io, "{}", fewest_moves(farmer, cow));
}

fn main() {
    flags::check();
    io::run(|io| {
        if io.peek_line().len() % 2 == 1 {
            io.assume_format("Luogu P1588");
            input! { from io.tokens(), cases: with case_count() }
            (0..cases).for_each(|_| answer_case(io));
        } else {
            io.assume_format("AcWing");
            while io.more_cases(&[]) {
                answer_case(io);
            }
        }
    });
}
