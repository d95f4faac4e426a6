//! A kit is what the judge knows about a problem: how to make inputs, which inputs the statement
//! allows, and how to find their answers without the solution's help.

pub(crate) mod common;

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

use crate::show::Draw;
pub use common::Dice;
use common::{Oracle, Scan};

/// Makes an input in the statement's format and within its limits.
pub type Generator = fn(&mut Dice) -> String;

/// Inputs too large to keep in `testdata/`, each named for its shape. Their cost is known for a
/// fresh `Dice::new(1)`.
pub type Inputs = &'static [(&'static str, Generator)];

/// Judges an output, given the input and one right answer. An error says what is wrong.
pub type Checker = fn(input: &str, expected: &str, output: &str) -> Result<(), String>;

/// How another judge's statement stands to the kit's own.
pub enum Terms {
    /// It has its own format or limits.
    Own(&'static Kit),
    /// Its format is not known, so AcWing's is assumed.
    Assumed,
    /// It cannot be judged here, for this reason.
    Refused(&'static str),
}

/// All that the judge knows of a problem, as one statement words it.
pub struct Kit {
    /// Makes small inputs, for the oracle to answer.
    pub generate: Generator,
    /// Reads an input as strictly as the statement describes it.
    read: fn(&mut Scan) -> Option<Oracle>,
    /// There is one only where several answers are right.
    pub checker: Option<Checker>,
    /// Draws an input in any of the problem's formats, so only the main kit needs it.
    pub draw: Option<Draw>,
    /// The statement's time limit.
    pub seconds: u64,
    /// The statement's memory limit, in MiB.
    pub megabytes: u64,
    /// For the benchmark.
    pub heavy: Inputs,
    /// As near each limit as the textbook's method goes in half the time and memory.
    pub full_size: Inputs,
    /// Legal inputs beyond those, which strain or defeat the classic search.
    pub challenges: Inputs,
    /// The stored cases and `heavy` inputs that strain or defeat the classic search. The legal
    /// stored ones are challenges.
    pub beyond_classic: &'static [&'static str],
    /// Whether the oracle can answer `full_size` and `challenges`. If not, our solution does.
    pub is_oracle_fast: bool,
    /// The judges, by id, whose statement may differ from this one.
    pub judges: &'static [(&'static str, Terms)],
}

impl Kit {
    const fn new(generate: Generator, read: fn(&mut Scan) -> Option<Oracle>) -> Kit {
        Kit {
            generate,
            read,
            checker: None,
            draw: None,
            seconds: 1,
            megabytes: 64,
            heavy: &[],
            full_size: &[],
            challenges: &[],
            beyond_classic: &[],
            is_oracle_fast: false,
            judges: &[],
        }
    }

    fn oracle(&self, input: &str) -> Option<Oracle> {
        let mut scan = Scan::new(input);
        (self.read)(&mut scan).filter(|_| scan.is_empty())
    }

    /// Whether `input` is in the statement's format and within its limits.
    pub fn is_legal(&self, input: &str) -> bool {
        self.oracle(input).is_some()
    }

    /// The oracle's answer, unless `input` is illegal or the oracle gives up.
    pub fn answer(&self, input: &str) -> Option<String> {
        self.oracle(input)?()
    }
}

pub static KITS: &[(&str, &Kit)] = &[
    ("addition_chains", &addition_chains::KIT),
    ("birthday_cake", &birthday_cake::KIT),
    ("booksort", &booksort::KIT),
    ("castle", &castle::KIT),
    ("catch_that_cow", &catch_that_cow::KIT),
    ("chivalrous_cow", &chivalrous_cow::KIT),
    ("circuit_repair", &circuit_repair::KIT),
    ("coprime_groups", &coprime_groups::KIT),
    ("eight_puzzle", &eight_puzzle::KIT),
    ("flood_it", &flood_it::KIT),
    ("gifts", &gifts::KIT),
    ("kitten_cable_cars", &kitten_cable_cars::KIT),
    ("knight_tours", &knight_tours::KIT),
    ("kth_shortest_path", &kth_shortest_path::KIT),
    ("lake_counting", &lake_counting::KIT),
    ("magic_squares", &magic_squares::KIT),
    ("matrix_distance", &matrix_distance::KIT),
    ("maze_path", &maze_path::KIT),
    ("maze_reachable", &maze_reachable::KIT),
    ("red_and_black", &red_and_black::KIT),
    ("ridges_and_valleys", &ridges_and_valleys::KIT),
    ("rotation_game", &rotation_game::KIT),
    ("sticks", &sticks::KIT),
    ("string_transform", &string_transform::KIT),
    ("sudoku", &sudoku::KIT),
    ("word_chain", &word_chain::KIT),
];

pub fn find(problem: &str) -> Option<&'static Kit> {
    KITS.iter().find(|(name, _)| *name == problem).map(|&(_, kit)| kit)
}
