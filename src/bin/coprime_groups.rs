//! # Coprime Groups (分成互质组)
//!
//! **Task.** Split some numbers into the fewest groups in which every two members are coprime.
//!
//! **Format.** `n`, then n numbers. Prints the number of groups.
//!
//! **Limits.** n from 1 to 10, and numbers from 1 to 10,000.
//!
//! **Idea.** Backtracking. Put the next number into a group that will have it, or into a new one;
//! place the rest; take it out again. Empty groups are alike, so one new group stands for them all.
//!
//! **Cost.** At most the 115,975 partitions of ten things.

#![forbid(unsafe_code)]

use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

struct Search {
    groups: Vec<Vec<u32>>,
    fewest: usize,
}

impl Search {
    fn place(&mut self, numbers: &[u32]) {
        // Visit: self.groups
        // Cut, optimality: groups never close, so this split cannot beat the best so far.
        if self.groups.len() >= self.fewest {
            return;
        }
        if numbers.is_empty() {
            // Found: self.groups.len()
            self.fewest = self.fewest.min(self.groups.len());
            return;
        }
        let (number, rest) = (numbers[0], &numbers[1..]);
        for group in 0..self.groups.len() {
            if self.groups[group].iter().all(|&member| gcd(member, number) == 1) {
                self.groups[group].push(number);
                self.place(rest);
                // Undo: number
                self.groups[group].pop();
            }
        }
        self.groups.push(vec![number]);
        self.place(rest);
        // Undo: number
        self.groups.pop();
    }
}

fn fewest_groups(numbers: &[u32]) -> usize {
    // Given: numbers
    let mut search = Search { groups: Vec::new(), fewest: usize::MAX };
    search.place(numbers);
    search.fewest
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a count", 1..=10),
            numbers: with list(n, int("a number", 1..=10_000)),
        }
        writeln!(io, "{}", fewest_groups(&numbers));
    });
}
