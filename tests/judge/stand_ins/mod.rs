//! The stand-ins for itertools and rustc-hash, against the crates.

// What a stand-in must do without, to compile on rustc 1.63.
#![allow(clippy::manual_repeat_n, clippy::unnecessary_map_or)]

mod hashing;
#[path = "../../../src/judge/stand_ins/itertools/mod.rs"]
pub mod our_itertools;
#[path = "../../../src/judge/stand_ins/rustc_hash.rs"]
mod our_rustc_hash;
mod source;

mod iterators;

use crate::common::Trial;

pub fn all() -> Vec<Trial> {
    hashing::all().into_iter().chain(iterators::all()).collect()
}
