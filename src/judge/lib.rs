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
//! | `problems` | A folder for each problem: ids, limits, reader, generators, oracle, checker, picture |
//! | `catalog` | From a typed name to a problem, ours or a user's, with its cases, task and limits. It reads the project's files and writes the user's |
//! | `engine` | Inputs, the run loop, verdicts, shrinking, causes |
//! | `marks` | A solution's `// Cut`, `// Visit` and like comments, and copies in which they act |
//! | `paste` | Bundles. What they hold in place of the three crates is in `stand_ins` |
//! | `commands` | Each command's arguments and printing. None uses another |
//!
//! `text`, `paint` and `problems` are in `base`, a crate that is built apart. The public paths are
//! all in `released.rs`.
//!
//! # With no checkout
//!
//! `cargo build --release -p judge --example judge` gives one file that works anywhere. `build.rs`
//! gathers the course's tasks, hints, cases and C++ programs for it, and `catalog/files.rs` reads
//! them by the paths that they have in a checkout. Whatever needs cargo or a solution's Rust asks
//! `Project::checkout` first.
//!
//! # Two languages
//!
//! A message and its Chinese stand together, in `tr!` or `Words`. So does the help of an argument
//! that a student meets: `#[arg(help = tr!(…))]`.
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
//! 1. Run `cargo judge new NAME`. Write the solution, with its header and its marks.
//! 2. In `testdata/NAME`, fill in the sample. Add a small case called `watch`, for the player to
//!    start on, and `task.*.md` and `hints.*.md` in both languages.
//! 3. Copy the folder in `base/problems` that is most like it, and add its two lines to
//!    `base/problems/mod.rs`. Name its technique in `commands/list.rs`.
//! 4. Write `testdata/NAME/std.cpp`, and link it and the solution from a lesson in both languages.
//!    Add its row to the README.
//! 5. Add its picture for the player to a file in `src/site/player/pictures`.
//! 6. In `tests/problems`, add a faulty input to `input/refusals.rs`, and a way to read its picture
//!    to `pictures/read_back.rs`, at its place in the course's order.
//! 7. If the oracle is too slow for the large inputs, give the kit an empty `answers.txt`, which
//!    `UPDATE=1 cargo test NAME` fills. Then run `cargo test`, which names each missing part.

mod catalog;
mod commands;
mod engine;
mod marks;
mod paste;
mod process;
mod toolchain;

use judge_base::{paint, problems, text};

// What the site and the tests use.
pub use catalog::{Case, Comparison, Problem, Project, Statement, Stored, files};
pub use commands::{main, main_with};
pub use engine::{Measured, Test};
pub use marks::{Acting, Mark, Note, Recording, Role, Twin, without_recording_comments};
pub use paste::{Bundle, Variant};
pub use process::parallel::map as in_parallel;
pub use process::{Ending, Limits, MOST_OUTPUT, Program, Run, Scratch, Timer, start};
pub use text::{Locale, Usage, Words, cpp_in, tr};
pub use toolchain::cargo::lone_judge;
pub use toolchain::{Built, CompileError, Language, Site, build_for};
