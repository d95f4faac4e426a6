//! All that the judge knows of each problem: its ids, limits and formats, how to make inputs, how to
//! answer them without the solution's help, and how to draw them.

mod common;
pub mod drawing;
mod kit;

pub mod addition_chains;
pub mod birthday_cake;
pub mod booksort;
pub mod castle;
pub mod catch_that_cow;
pub mod chivalrous_cow;
pub mod circuit_repair;
pub mod coprime_groups;
pub mod eight_puzzle;
pub mod flood_it;
pub mod gifts;
pub mod kitten_cable_cars;
pub mod knight_tours;
pub mod kth_shortest_path;
pub mod lake_counting;
pub mod magic_squares;
pub mod matrix_distance;
pub mod maze_path;
pub mod maze_reachable;
pub mod red_and_black;
pub mod ridges_and_valleys;
pub mod rotation_game;
pub mod sticks;
pub mod string_transform;
pub mod sudoku;
pub mod word_chain;

pub use common::Dice;
pub use kit::{Checker, Generator, Inputs, Kit, Needs, Terms};

/// In the order of the course.
pub static KITS: &[(&str, &Kit)] = &[
    ("lake_counting", &lake_counting::KIT),
    ("castle", &castle::KIT),
    ("ridges_and_valleys", &ridges_and_valleys::KIT),
    ("chivalrous_cow", &chivalrous_cow::KIT),
    ("maze_path", &maze_path::KIT),
    ("catch_that_cow", &catch_that_cow::KIT),
    ("matrix_distance", &matrix_distance::KIT),
    ("magic_squares", &magic_squares::KIT),
    ("circuit_repair", &circuit_repair::KIT),
    ("string_transform", &string_transform::KIT),
    ("eight_puzzle", &eight_puzzle::KIT),
    ("kth_shortest_path", &kth_shortest_path::KIT),
    ("red_and_black", &red_and_black::KIT),
    ("maze_reachable", &maze_reachable::KIT),
    ("knight_tours", &knight_tours::KIT),
    ("word_chain", &word_chain::KIT),
    ("coprime_groups", &coprime_groups::KIT),
    ("kitten_cable_cars", &kitten_cable_cars::KIT),
    ("sudoku", &sudoku::KIT),
    ("sticks", &sticks::KIT),
    ("birthday_cake", &birthday_cake::KIT),
    ("gifts", &gifts::KIT),
    ("addition_chains", &addition_chains::KIT),
    ("booksort", &booksort::KIT),
    ("rotation_game", &rotation_game::KIT),
    ("flood_it", &flood_it::KIT),
];

pub fn find(problem: &str) -> Option<&'static Kit> {
    KITS.iter().find(|(name, _)| *name == problem).map(|&(_, kit)| kit)
}
