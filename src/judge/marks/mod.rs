//! The comments of a solution that a program reads, and builds of copies in which they act.
//!
//! | Comment | Marks |
//! |---|---|
//! | `// Cut, KIND: reason` | The statement under it, without which the program is still right |
//! | `// Without it: CODE` | Under a cut's reason: what stands in for the statement, or for its first line if CODE ends in `{` |
//! | `// Visit: EXPR` | Where the search takes up a state |
//! | `// Push: EXPR` | Where a state starts to wait in a queue or a heap |
//! | `// Found: EXPR` | An answer, or a new best one |
//! | `// Given: EXPR` | The case as the search gets it, for the web edition to draw |
//! | `// Undo: EXPR` | Where a choice is taken back. The player lights it when a call has returned |
//! | `// Show: EXPR` | Any other moment that the problem's picture explains |
//!
//! The last five act only in the course's own solutions. In a user's they may be prose.

mod acting;
mod comments;
mod mark;
mod sources;
mod trace;
mod twins;

pub use acting::{Acting, Recording};
pub use comments::token_ranges;
pub use mark::{Mark, Note, Role, without_recording_comments};
pub use sources::Sources;
pub use trace::{Cut, Trace, Visit};
pub use twins::Twin;
