//! The usual ways to measure one case, for [`Kit::measure`](super::Kit).

use super::{number, tokens};

/// The number at this place in `text`, counted from 1. Other words are passed over.
pub fn nth_number(text: &str, place: usize) -> Option<usize> {
    tokens(text).filter_map(number).nth(place - 1)
}

/// For a text that is known to have that number, as a legal case is.
pub fn nth(text: &str, place: usize) -> usize {
    nth_number(text, place).unwrap_or(0)
}

/// The larger of the first two numbers, which are most often the sides of a grid.
pub fn larger_of_two(case: &str, _answer: &str) -> usize {
    nth(case, 1).max(nth(case, 2))
}
