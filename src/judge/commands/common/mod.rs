//! The flags and the reports that several commands have.

mod flags;
mod report;
mod target;

pub use flags::{GenAndBrute, Rules};
pub use report::{PICTURE_TIME, evidence, refusal, repeat, save};
pub use target::Target;
