//! The flags and the reports that several commands have.

mod flags;
mod report;
mod target;

pub use flags::{Confinement, GenAndBrute, Rules};
pub use report::{PICTURE_TIME, compile_error, evidence, record};
pub use target::Target;
