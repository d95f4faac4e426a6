//! What the judge knows of a problem in one format.

use super::common::{Dice, Framed, Oracle, Scan, nth};
use super::drawing::Draw;
use crate::text::Words;

/// Makes an input in the statement's format and within its limits.
pub type Generator = fn(&mut Dice) -> String;

/// Inputs too large to keep in `testdata/`, each named for its shape. Their cost is known for a
/// fresh `Dice::new(1)`.
pub type Inputs = &'static [(&'static str, Generator)];

/// Each is a cut, worded `KIND: reason`, and an input that takes few states with that cut and very
/// many without. An input may also need the cuts before it in the list.
pub type Needs = &'static [(Words, Generator)];

/// What the judge knows of a problem in one format.
pub struct Kit {
    /// What `problem.toml` calls it. The main format's name is empty.
    pub format: &'static str,
    /// Makes small inputs, for the oracle to answer.
    pub generate: Generator,
    /// Reads an input as strictly as the statement describes it.
    pub(super) read: fn(&mut Scan) -> Option<Oracle>,
    /// Draws an input in any of the problem's formats, so only the main format needs it.
    pub draw: Option<Draw>,
    /// The size of one case, given the answer to its whole input, in the terms in which the task
    /// states its shares. It is the case's first number, unless the main format says otherwise.
    pub(super) measure: fn(&str, &str) -> usize,
    /// The inputs that `bench` times.
    pub heavy: Inputs,
    /// Inputs as near each limit as the textbook's method goes in half the time and memory.
    pub full_size: Inputs,
    /// Legal inputs beyond those, which strain or defeat the classic search.
    pub challenges: Inputs,
    /// What a legal input has that real data is known never to have. Only stored cases have it.
    pub rarity: fn(&str) -> Option<&'static str>,
    /// The inputs that show which cut a slow program lacks. None needs a cut from another list.
    /// At most one cut of each list is named.
    pub needs: &'static [Needs],
    /// The problem's `answers.txt`, if the oracle is too slow for large inputs: each answer under
    /// its [`Kit::heading`]. They are our own solution's output, which `tests/problems/kits.rs`
    /// writes and holds to the classic search.
    pub answers: Option<&'static str>,
    /// The C++ twin of its checker, for `export`. Only the main format needs it.
    pub checker: Option<&'static str>,
}

impl Kit {
    /// What the C++ checkers share, and the one for a problem with one right answer.
    pub const CHECKER_HEADER: &str = include_str!("common/checker.h");
    pub const PLAIN_CHECKER: &str = include_str!("common/checker.cpp");

    pub(super) const fn new(generate: Generator, read: fn(&mut Scan) -> Option<Oracle>) -> Kit {
        Kit {
            format: "",
            generate,
            read,
            draw: None,
            measure: |case, _| nth(case, 1),
            heavy: &[],
            full_size: &[],
            challenges: &[],
            rarity: |_| None,
            needs: &[],
            answers: None,
            checker: None,
        }
    }

    pub(super) const fn named(self, format: &'static str) -> Kit {
        Kit { format, ..self }
    }

    pub(super) const fn answered_by(self, answers: &'static str) -> Kit {
        Kit { answers: Some(answers), ..self }
    }

    fn oracle(&self, input: &str) -> Option<Oracle> {
        let mut scan = Scan::strict(input);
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

    /// Each case of a legal input that may have several, between the lines that make it a whole input.
    pub fn cases<'a>(&self, input: &'a str) -> Option<Vec<Framed<'a>>> {
        let mut scan = Scan::strict(input);
        (self.read)(&mut scan).filter(|_| scan.is_empty()).map(|_| scan.cases)
    }

    /// The size of a legal input: that of its largest case.
    pub fn size(&self, input: &str, answer: &str) -> usize {
        let cases = self.cases(input).unwrap_or_default();
        let sizes = cases.iter().map(|framed| (self.measure)(framed.case, answer));
        sizes.max().unwrap_or_else(|| (self.measure)(input, answer))
    }

    /// The line above an answer in `answers.txt`. Its checksum keeps the answer from being taken for
    /// that of another input, should a generator change.
    pub fn heading(name: &str, input: &str) -> String {
        let sum = input.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(257) ^ u32::from(byte));
        format!("# {name} {sum:08x}\n")
    }

    /// The answer to one of `full_size` or `challenges`.
    pub fn large_answer(&self, name: &str, input: &str) -> Option<String> {
        if !self.answers.is_some_and(|all| all.contains(&format!("# {name} "))) {
            return self.answer(input);
        }
        self.large_answer_on_file(name, input).map(str::to_owned)
    }

    /// The answer that `answers.txt` has to this very input.
    pub fn large_answer_on_file(&self, name: &str, input: &str) -> Option<&'static str> {
        self.answers?.split_once(&Kit::heading(name, input))?.1.split("# ").next()
    }
}
