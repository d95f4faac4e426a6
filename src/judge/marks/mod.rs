//! The `// Cut` and `// Visit` comments of a solution, and builds of copies in which they act.

mod comments;
mod mark;
mod sources;

pub use mark::{Mark, Role};
pub use sources::{Recording, Sources, take_trace};
