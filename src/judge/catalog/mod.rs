//! From a typed name to a problem, ours or a user's, and its stored cases.

pub mod cases;
mod compare;
mod files;
mod limits;
mod names;
mod project;
mod statement;
mod task;
mod writing;

pub use cases::{Case, Stored};
pub use compare::{Comparison, Tolerance};
pub use limits::OwnLimits;
pub use project::{Problem, Project};
pub use statement::Statement;
pub use task::ASSUMED;
