//! Inputs, the run loop, verdicts, shrinking and causes. It prints nothing but its progress.

mod attempt;
pub mod causes;
mod judge;
mod needs;
mod random;
mod shrink;
mod stages;
mod suite;

pub use attempt::{Attempt, Overrides, Ready};
pub use judge::{Judge, Judged, Verdict};
pub use random::Random;
pub use stages::Outcome;
pub use suite::{Stage, Suite, is_contrived, large};
