//! The folders that make, answer and draw inputs, as a crate of their own. Only they need optimising,
//! and without it the rest of the judge builds in a quarter of the time. `../lib.rs` has the map.

pub mod paint;
pub mod problems;

use problem_folder::text;
