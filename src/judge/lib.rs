//! The local judge and the bundler behind `cargo judge`.
//!
//! # Layers
//!
//! A folder uses only those above it, and a test holds it to that.
//!
//! | Folder | Holds |
//! |---|---|
//! | `text` | Words for a person: both languages, a user's text made safe to print or to type, figures, progress |
//! | `process` | Running a program under limits, and working on several cores |
//! | `toolchain` | Compilers and cargo, and the slips that they show |
//! | `paint` | Grids and tables |
//! | `problems` | The kits, each with its reader, generators, oracle and picture |
//! | `catalog` | From a typed name to a problem, ours or a user's, with its cases, task and programs. It also reads a class's folder, and writes the user's files |
//! | `engine` | Inputs, the run loop, verdicts, points, shrinking, causes |
//! | `marks` | A solution's `// Cut`, `// Visit` and like comments, and copies in which they act |
//! | `paste` | Bundles. What they hold in place of the three crates is in `stand_ins` |
//! | `commands` | Each command's arguments and printing. None uses another |
//!
//! `paint` and `problems` are in `base`, a crate that is built with optimisation. Under all the
//! layers lies `folder`, a small crate that `cargo test` uses too. It finds the problems, reads their
//! cases and `problem.toml`, and compares an output with an answer.
//!
//! # With no checkout
//!
//! `cargo build --release -p judge --example judge` gives the lone judge, one file that works
//! anywhere. `build.rs` puts `testdata` and the lessons into it, and `folder/files.rs` reads them by
//! the paths that they have in a checkout. Whatever needs cargo or a solution's Rust asks
//! `Project::checkout` first. The site builds a lone judge of its own, which also has `open`.
//!
//! # Two languages
//!
//! A message and its Chinese stand together, in `tr!` or `Words`. So does the help of an argument:
//! `#[arg(help = tr!(…))]`.
//!
//! # Words
//!
//! - A **problem** is a folder in `testdata`. It may also have a binary in `src/bin`, and a kit.
//! - A **kit** is Rust that makes and reads a problem's inputs in one format. Its **oracle** answers
//!   small inputs by another method than the solution's. `gen.*` and `brute.*` do that job too.
//! - A **statement** is a problem as it was named. By a judge's id it has that judge's format and
//!   limits.
//! - A **case** is an input and a right answer. Running out of time or memory changes no verdict on
//!   a **challenge**, nor on an input that is **spared** under a judge's id. A **rare** case has
//!   what real data never has, and under an id it changes no verdict at all.
//!
//! # Adding a problem
//!
//! 1. Make the folder `testdata/NAME`, as the coach's guide describes, with a task and hints in both
//!    languages, `std.cpp`, `gen.cpp`, `brute.cpp`, and cases that include `sample` and `watch`. Its
//!    `problem.toml` gives the `lesson`, and the `shares` that the task states. `folder/facts.rs` has
//!    all the keys.
//! 2. Write the solution `src/bin/NAME.rs`, with its header and its marks.
//! 3. Link the task and both programs from a lesson, in both languages.
//!
//! `UPDATE=1 cargo test --workspace NAME` then names any part that is missing, and the same with
//! `readme` for NAME rewrites the README's table.

mod catalog;
mod commands;
mod engine;
mod marks;
mod paste;
mod process;
mod text;
mod toolchain;

use judge_base::{paint, problems};

// What the site and the tests use.
pub use catalog::{Case, Comparison, Problem, Project, Statement, Stored, files};
pub use commands::{main, main_with};
pub use engine::{Measured, Test};
pub use marks::{Acting, Mark, Note, Recording, Role, Twin, without_recording_comments};
pub use paste::{Bundle, Variant};
pub use process::parallel::map as in_parallel;
pub use process::{Ending, Limits, MOST_OUTPUT, Program, Run, Scratch, Timer, start};
pub use text::{Locale, Usage, Words, cpp_in, quoted, quoted_on_windows, tr};
pub use toolchain::cargo::lone_judge;
pub use toolchain::{Built, CompileError, Language, Site, build_for};
