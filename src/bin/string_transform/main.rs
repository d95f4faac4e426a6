//! # String Transformation (字串变换)
//!
//! **Task.** A rule `x y` replaces one occurrence of x by y. Find the fewest steps that turn one
//! string into another, if ten or fewer suffice.
//!
//! **Format.** `start goal`, then one rule a line, until the end of input. Prints the number of
//! steps or `NO ANSWER!`.
//!
//! **Limits.** At most 6 rules, and strings of at most 20 ASCII characters. Those met on the way
//! may be longer.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, Io, reject};
use classic_search::read::token;
use proconio::input;

const MAX_STEPS: usize = 10;
const MAX_RULES: usize = 6;
const MAX_LENGTH: usize = 20;

/// A rule's left and right side, or the start and the goal.
type Pair = [Vec<u8>; 2];

fn read_pair(io: &mut Io) -> Pair {
    let text = token("a string of at most 20 ASCII characters", |text| {
        (text.len() <= MAX_LENGTH && text.is_ascii()).then(|| text.as_bytes().to_vec())
    });
    input! { from io.tokens(), left: with text.clone(), right: with text }
    [left, right]
}

fn main() {
    let fewest_steps = if flags::classic() { classic::fewest_steps } else { strong::fewest_steps };
    io::run(|io| {
        let ends = read_pair(io);
        let mut rules = Vec::new();
        while io.peek().is_some() {
            if rules.len() == MAX_RULES {
                reject(format!("expected at most {MAX_RULES} rules, found more"));
            }
            rules.push(read_pair(io));
        }
        match fewest_steps(&ends, &rules) {
            Some(steps) => writeln!(io, "{steps}"),
            None => writeln!(io, "NO ANSWER!"),
        }
    });
}
