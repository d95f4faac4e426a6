//! # Subset Sums (子集和)
//!
//! **Task.** Count the ways to take some of n cards so that their numbers add up to a target. Two
//! cards with the same number are still two cards.
//!
//! **Format.** `n target`, then n numbers. Prints the count.
//!
//! **Limits.** n from 1 to 20, numbers from 1 to 10^8, and a target from 1 to 2 × 10^9.
//!
//! **Idea.** Each level of the recursion decides one card: take it, or leave it. Every subset is
//! then exactly one leaf.
//!
//! **Cost.** 2^n leaves.

#![forbid(unsafe_code)]

use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;

struct Search {
    cards: Vec<u32>,
    target: u32,
    ways: u32,
}

impl Search {
    /// The first `i` cards are decided, and those that were taken add up to `sum`.
    fn decide(&mut self, i: usize, sum: u32) {
        // Visit: format_args!("i={i} sum={sum}")
        if i == self.cards.len() {
            if sum == self.target {
                self.ways += 1;
                // Found: self.ways
            }
            return;
        }
        self.decide(i + 1, sum + self.cards[i]); // Take it.
        self.decide(i + 1, sum); // Leave it.
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a card count", 1..=20),
            target: with int("a target", 1..=2_000_000_000),
            cards: with list(n, int("a card's number", 1..=100_000_000)),
        }
        let mut search = Search { cards, target, ways: 0 };
        search.decide(0, 0);
        writeln!(io, "{}", search.ways);
    });
}
