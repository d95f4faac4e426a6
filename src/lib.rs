//! What the solutions in `src/bin` share: input and output, checked readers, grids, bit sets.
//!
//! ```no_run
//! use classic_search::io;
//! use classic_search::read::{int, list};
//! use proconio::input;
//!
//! io::run(|io| {
//!     input! {
//!         from io.tokens(),
//!         n: with int("a count", 1..=100),
//!         weights: with list(n, int("a weight", 1..=1000)),
//!     }
//!     writeln!(io, "{}", weights.iter().sum::<u32>());
//! });
//! ```

#![forbid(unsafe_code)]

pub mod bits;
pub mod flags;
pub mod grid;
pub mod io;
pub mod read;
