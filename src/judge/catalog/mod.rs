//! From a typed name to a problem, ours or a user's, with its cases, task and programs.

pub mod class;
mod names;
mod problem;
mod programs;
mod project;
mod statement;
mod task;
mod writing;

pub use problem::{Case, Problem};
pub use problem_folder::{Comparison, Facts, Listing, Stored, Tolerance, files};
pub use programs::Helper;
pub use project::Project;
pub use statement::Statement;
pub use task::{ASSUMED, without_shares};
pub use writing::plain_name;
