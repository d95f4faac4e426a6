//! A kit is what the judge knows about a problem: how to make inputs, which inputs the statement
//! allows, and how to find their answers without the solution's help.

mod common;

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
use common::{Oracle, Scan};

/// Makes an input in the main format and within the statement's limits.
pub type Generator = fn(&mut Dice) -> String;

/// Judges an output, given the input and one right answer. An error says what is wrong.
pub type Checker = fn(input: &str, expected: &str, output: &str) -> Result<(), String>;

pub struct Kit {
    pub generate: Generator,
    /// Reads an input as strictly as the statement describes it.
    read: fn(&mut Scan) -> Option<Oracle>,
    /// Named inputs for the benchmark, too large to keep in `testdata/`.
    pub heavy: &'static [(&'static str, Generator)],
    /// The statement's time limit.
    pub seconds: u64,
}

impl Kit {
    const fn new(generate: Generator, read: fn(&mut Scan) -> Option<Oracle>) -> Kit {
        Kit { generate, read, heavy: &[], seconds: 1 }
    }

    fn oracle(&self, input: &str) -> Option<Oracle> {
        let mut scan = Scan::new(input);
        (self.read)(&mut scan).filter(|_| scan.is_empty())
    }

    /// Whether `input` is in the main format and within the statement's limits.
    pub fn is_legal(&self, input: &str) -> bool {
        self.oracle(input).is_some()
    }

    /// The oracle's answer, unless `input` is illegal or the oracle gives up.
    pub fn answer(&self, input: &str) -> Option<String> {
        self.oracle(input)?()
    }
}

/// There is one only where several answers are right.
pub fn checker(problem: &str) -> Option<Checker> {
    Some(match problem {
        "addition_chains" => addition_chains::check,
        "eight_puzzle" => eight_puzzle::check,
        "maze_path" => maze_path::check,
        "sudoku" => sudoku::check,
        _ => return None,
    })
}

pub fn find(problem: &str) -> Option<&'static Kit> {
    Some(match problem {
        "addition_chains" => &addition_chains::KIT,
        "birthday_cake" => &birthday_cake::KIT,
        "booksort" => &booksort::KIT,
        "castle" => &castle::KIT,
        "catch_that_cow" => &catch_that_cow::KIT,
        "chivalrous_cow" => &chivalrous_cow::KIT,
        "circuit_repair" => &circuit_repair::KIT,
        "coprime_groups" => &coprime_groups::KIT,
        "eight_puzzle" => &eight_puzzle::KIT,
        "flood_it" => &flood_it::KIT,
        "gifts" => &gifts::KIT,
        "kitten_cable_cars" => &kitten_cable_cars::KIT,
        "knight_tours" => &knight_tours::KIT,
        "kth_shortest_path" => &kth_shortest_path::KIT,
        "lake_counting" => &lake_counting::KIT,
        "magic_squares" => &magic_squares::KIT,
        "matrix_distance" => &matrix_distance::KIT,
        "maze_path" => &maze_path::KIT,
        "maze_reachable" => &maze_reachable::KIT,
        "red_and_black" => &red_and_black::KIT,
        "ridges_and_valleys" => &ridges_and_valleys::KIT,
        "rotation_game" => &rotation_game::KIT,
        "sticks" => &sticks::KIT,
        "string_transform" => &string_transform::KIT,
        "sudoku" => &sudoku::KIT,
        "word_chain" => &word_chain::KIT,
        _ => return None,
    })
}
