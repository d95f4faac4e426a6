//! The `// Cut` comments of a solution, and builds of changed copies of it.

mod comments;
pub mod cut;
pub mod sources;
