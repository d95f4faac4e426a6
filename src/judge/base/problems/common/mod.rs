//! What the kits share. None of it is used by a solution.

mod dice;
mod graph;
mod scan;
mod shapes;
mod sizes;
mod table;

use super::Inputs;
pub use super::Kit;
pub use super::drawing::*;
pub use crate::text::{Words, tr};
pub use dice::Dice;
pub use graph::{ball, dijkstra};
pub use itertools::Itertools;
use problem_folder::checkers::is_blank;
pub use problem_folder::checkers::{number, tokens};
pub use scan::{ANY, Framed, Oracle, Scan, oracle};
pub use shapes::{Shape, checkerboard, dots, forks, snake, spiral, stairs};
pub use sizes::{larger_of_two, nth, nth_number};
pub use table::{AROUND, KNIGHT, SIDES, Steps, Table, firsts};

use std::fmt::Display;

/// The items on one line.
pub fn line(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().join(" ") + "\n"
}

/// The items, one a line.
pub fn column(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string() + "\n").collect()
}

/// The cases, after a line that counts them.
pub fn with_count(cases: Vec<String>) -> String {
    format!("{}\n{}", cases.len(), cases.concat())
}

/// Each of `inputs`, to be the cases of one input in another format.
pub fn each_of(inputs: Inputs, dice: &mut Dice) -> Vec<String> {
    // The largest tend to be last, and a small case after a large one finds what it left behind.
    inputs.iter().rev().map(|(_, make)| make(dice)).collect()
}
