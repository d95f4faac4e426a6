//! # Kittens in Cable Cars (小猫爬山)
//!
//! **Task.** Each cable car carries a limited weight. Find the fewest cars that take all the
//! kittens.
//!
//! **Format.** `n capacity`, then n weights. Prints the number of cars.
//!
//! **Limits.** n from 1 to 18, a capacity of at most 10^8, and weights from 1 to the capacity.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::read::{int, list};
use classic_search::{flags, io};
use proconio::input;

fn main() {
    let fewest_cars = if flags::classic() { classic::fewest_cars } else { strong::fewest_cars };
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a kitten count", 1..=18),
            capacity: with int("a capacity", 1..=100_000_000),
            weights: with list(n, int("a weight", 1..=capacity)),
        }
        writeln!(io, "{}", fewest_cars(weights, capacity));
    });
}
