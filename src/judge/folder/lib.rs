//! A problem's folder: its cases, its `problem.toml`, and whether an output is right.
//!
//! This is a crate of its own so that `cargo test` reads a folder as the judge does, and need not
//! build the judge.

mod cases;
pub mod checkers;
mod compare;
mod facts;
pub mod files;
mod folder;
mod migration;
pub mod text;

pub use cases::Stored;
pub use compare::{Comparison, Tolerance};
pub use facts::{AsHard, Bilingual, Facts, Listing};
pub use folder::Folder;
