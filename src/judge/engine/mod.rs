//! Inputs, the run loop, verdicts, shrinking and causes. It prints nothing but its progress.

mod attempt;
mod causes;
mod check;
mod judge;
mod leftovers;
mod needs;
mod points;
mod random;
mod referee;
mod shrink;
mod stages;
mod streams;
mod suite;

pub use attempt::{Attempt, Overrides, Ready};
pub use causes::{is_cause, note};
pub use check::{Check, Examined};
pub use judge::{Judge, Judged, Verdict};
pub use points::{Measured, Test};
pub use random::Random;
pub use referee::Referee;
pub use stages::Outcome;
pub use suite::{Stage, Suite, Weight, large};
