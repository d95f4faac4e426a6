//! The local judge and the bundler behind `cargo judge`.

pub mod bench;
pub mod bundle;
pub mod cases;
pub mod check;
mod compare;
mod cuts;
pub mod kits;
pub mod languages;
pub mod list;
mod names;
pub mod new;
mod progress;
pub mod project;
mod random;
mod report;
pub mod run;
pub mod show;
mod shrink;
pub mod statement;
pub mod stress;
mod target;
pub mod test;
mod trial;
pub mod usage;
mod verdict;
