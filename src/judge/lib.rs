//! The local judge and the bundler behind `cargo judge`.
//!
//! # Layers
//!
//! A folder uses only those above it, and a test holds it to that.
//!
//! | Folder | Holds |
//! |---|---|
//! | `text` | Words for a person: a user's text made safe to print, figures, progress |
//! | `process` | Running a program under limits, and working on several cores |
//! | `toolchain` | Compilers and cargo, and the slips that they show |
//! | `paint` | Grids, bars and tables |
//! | `problems` | A folder for each problem: ids, limits, reader, generators, oracle, checker, picture |
//! | `catalog` | From a typed name to a problem, ours or a user's, with its stored cases and its task |
//! | `engine` | Inputs, the run loop, verdicts, shrinking, causes |
//! | `marks` | The `// Cut` and `// Visit` comments of a solution, and copies in which they act |
//! | `paste` | Bundles. What they hold in place of the three crates is in `stand_ins` |
//! | `commands` | Each command's arguments and printing. None uses another |
//!
//! `text`, `paint` and `problems` are in `base`, a crate that is built apart. The public paths are
//! all in `released.rs`.
//!
//! # Words
//!
//! - A **problem** is a binary in `src/bin`, with its folder in `testdata`.
//! - A **kit** is what the judge knows of one of our problems in one format, under one judge's
//!   limits. Its **oracle** answers small inputs by another method than the solution's.
//! - A **statement** is a problem as it was named: by a judge's id it has that judge's kit.
//! - A **case** is an input and a right answer. A **challenge** is one on which running out of
//!   time or memory changes no verdict. A **rare** one has what real data never has, and changes
//!   none at all.
//!
//! # Adding a problem
//!
//! 1. `cargo judge new NAME`. Write the solution and its header. Beside its cases, write
//!    `task.*.md` and `hints.*.md` in both languages.
//! 2. Copy the folder in `problems` that is most like it, and add its two lines to
//!    `problems/mod.rs`.
//! 3. Run `cargo test NAME`. It names each part that is still missing.
//! 4. Link it from the README and from a lesson in `src/course`.

mod catalog;
mod commands;
mod engine;
mod marks;
mod paste;
mod process;
mod released;
mod toolchain;

use judge_base::{paint, problems, text};
pub use released::*;
