//! Awkward for a bundler: 花括号 { in the header.

#[macro_use]
extern crate itertools;

#[macro_use]
mod macros;
#[path = "shapes/elsewhere.rs"]
mod moved;
#[cfg(test)]
mod only_in_tests;
mod shapes;

use classic_search::{
    io::{self as fast, Io},
    padded,
    read::{int as number, list},
};
use proconio::input as read;

// A comment with a } and a `mod ghost;` in it.
const RAW: &str = r#"} "mod ghost;" use itertools::nothing; /* {
    #[cfg(test)] crate::"#;

include!("shapes/answer.rs");

impl Answer {
    #[cfg(all(test, unix))]
    fn only_in_tests() {}

    fn print(&self, io: &mut Io) {
        writeln!(io, "{} {} {}{}", padded!(self.0), RAW, '}', '\'');
    }
}

/* A { block /* that nests */ */
fn main() {
    fast::run(|io| {
        read! { from io.tokens(), n: with number("n", 1..=9), values: with list(n, number("a value", 0..=9)) }
        Answer(twice!(shapes::total(&values))).print(io);
        writeln!(io, "{} {}", moved::joined(&values), iproduct!(0..n, 0..n).count());
        writeln!(io, "{} {:?}", 2 * std::include!("sum.in"), include_bytes!("sum.in"));
        writeln!(io, "{}", TEXT);
    });
}

#[test]
fn only_in_tests_too() {}

#[cfg(test)]
const ABSENT: &str = include_str!(concat!("no", "file"));
