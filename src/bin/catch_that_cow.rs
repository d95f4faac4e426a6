//! # Catch That Cow (抓住那头牛)
//!
//! - Technique: Shortest path by BFS
//! - Judges: AcWing 1100, Luogu P1588, POJ 3278, HDU 2717, OpenJudge 4001, YBT 1253, Baekjoon 1697
//!
//! **Task.** A farmer on a number line moves from x to x − 1, x + 1 or 2x. Find the fewest moves
//! that take him to the cow.
//!
//! **Format.** Pairs `farmer cow`, each from 0 to 100,000, until the end of input. A first line
//! with one number is a count of pairs (Luogu). Prints the number of moves, a line a pair.
//!
//! **Idea.** Search breadth first from the cow, undoing moves. Only an even number can be halved,
//! so the search spreads more slowly in this direction.
//!
//! **Why it is sound.** A farmer past the cow can only walk back. Otherwise no best route goes
//! below 0, or beyond cow + 1: doubling and then stepping back twice is beaten by stepping back
//! once and then doubling.
//!
//! **Cost.** Linear in the cow's position.
//!
//! **Trap.** A best route may overshoot the cow, and doubling 0 goes nowhere.

use classic_search::io::{self, Io};
use classic_search::read::{case_count, int};
use proconio::input;
use std::collections::VecDeque;
use std::mem;

const FARTHEST: usize = 100_000;

fn fewest_moves(farmer: usize, cow: usize) -> usize {
    if farmer >= cow {
        return farmer - cow;
    }
    let mut seen = vec![false; cow + 2];
    seen[cow] = true;
    let mut queue = VecDeque::from([(cow, 0)]);
    loop {
        let (at, moves) = queue.pop_front().expect("single steps reach every position");
        if at == farmer {
            return moves;
        }
        let origins =
            [at.checked_sub(1), (at <= cow).then_some(at + 1), (at % 2 == 0).then_some(at / 2)];
        for &origin in origins.iter().flatten() {
            if !mem::replace(&mut seen[origin], true) {
                queue.push_back((origin, moves + 1));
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
    io::run(|io| {
        if io.peek_line().len() == 1 {
            input! { from io.tokens(), cases: with case_count() }
            (0..cases).for_each(|_| answer_case(io));
        } else {
            while io.more_cases(&[]) {
                answer_case(io);
            }
        }
    });
}
