//! The local judge and the bundler behind `cargo judge`.

pub mod bench;
pub mod bundle;
pub mod cases;
mod compare;
pub mod kits;
pub mod list;
pub mod process;
pub mod project;
mod shrink;
pub mod stress;
pub mod target;
pub mod test;
pub mod usage;
mod verdict;
