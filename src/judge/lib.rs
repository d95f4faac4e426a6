//! The local judge and the bundler behind `cargo judge`.

pub mod bench;
pub mod bundle;
pub mod cases;
mod compare;
pub mod kits;
pub mod languages;
pub mod list;
pub mod process;
pub mod project;
pub mod run;
mod shrink;
pub mod stress;
pub mod target;
pub mod test;
pub mod usage;
mod verdict;
