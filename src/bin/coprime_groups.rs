//! # Coprime Groups (分成互质组)
//!
//! - Technique: DFS and backtracking
//! - Judges: AcWing 1118, OpenJudge NOI 2.5/7834, YBT 1221
//!
//! **Task.** Split some numbers into the fewest groups in which every two members are coprime.
//!
//! **Format.** `n`, at most 10, then n numbers from 1 to 10,000. Prints the number of groups.
//!
//! **Idea.** Place the numbers one by one: into each group that will have them, or into a new one.
//! A group is a bit set, and so are the numbers that each one clashes with, so a test is one AND.
//!
//! **Why it is sound.** Empty groups are alike, so only one new group is tried. Groups never close,
//! so a branch that has as many as the best split so far cannot beat it.
//!
//! **Cost.** At most the 115,975 partitions of ten things.
//!
//! **Trap.** First fit is wrong: `3 7 6 14` needs only two groups. Equal numbers clash unless they
//! are 1, and a group's product overflows even 128 bits.

use classic_search::io;
use classic_search::read::{int, list};
use proconio::input;

/// A bit for each number, by its position in the input.
type Members = u16;

struct Search {
    clashes: Vec<Members>,
    groups: Vec<Members>,
    fewest: usize,
}

impl Search {
    fn place(&mut self, next: usize) {
        if self.groups.len() >= self.fewest {
            return;
        }
        if next == self.clashes.len() {
            self.fewest = self.groups.len();
            return;
        }
        for group in 0..self.groups.len() {
            if self.groups[group] & self.clashes[next] == 0 {
                self.groups[group] ^= 1 << next;
                self.place(next + 1);
                self.groups[group] ^= 1 << next;
            }
        }
        self.groups.push(1 << next);
        self.place(next + 1);
        self.groups.pop();
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn fewest_groups(numbers: &[u32]) -> usize {
    let clashes_of = |&number: &u32| -> Members {
        (0..numbers.len())
            .filter(|&other| gcd(number, numbers[other]) > 1)
            .map(|other| 1 << other)
            .sum()
    };
    let clashes = numbers.iter().map(clashes_of).collect();
    let mut search = Search { clashes, groups: Vec::new(), fewest: numbers.len() };
    search.place(0);
    search.fewest
}

fn main() {
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a count", 1..=10),
            numbers: with list(n, int("a number", 1..=10_000)),
        }
        writeln!(io, "{}", fewest_groups(&numbers));
    });
}
