//! What a drawing function is given, and what it gives back.

use super::paint::{Lines, MOST_SIDE};
use super::search::Budget;
use crate::kits::common::{Table, tokens};
use Undrawn::{TooLarge, Untrue};
use std::iter::Peekable;
use std::ops::RangeInclusive;

/// Draws the next case. It takes that case's answer and input even if it then fails, since the
/// next call goes on from there.
pub type Draw = fn(&mut Case) -> Drawn;

pub type Drawn = Result<Picture, Undrawn>;

pub struct Picture {
    /// The answer, in words that say what it counts.
    pub headline: String,
    pub body: Lines,
    /// How to read the body.
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undrawn {
    TooLarge,
    /// It needs this many columns.
    TooWide(usize),
    /// The search for something to draw ran out of time or memory.
    NotFound,
    /// The input does not bear the answer out.
    Untrue,
}

pub fn picture(headline: impl Into<String>, body: Lines, caption: impl Into<String>) -> Drawn {
    Ok(Picture { headline: headline.into(), body, caption: caption.into() })
}

pub fn confirm(agrees: bool) -> Result<(), Undrawn> {
    if agrees { Ok(()) } else { Err(Untrue) }
}

pub fn number_of(text: &str) -> Result<usize, Undrawn> {
    text.parse().or(Err(Untrue))
}

/// A place in an input and in its answer. The solution has accepted the input, so this reads
/// tokens wherever they stand, and tells only the formats apart.
pub struct Case<'a> {
    pub width: usize,
    pub budget: Budget,
    /// The tokens of the input's first line.
    pub first_line: Vec<&'a str>,
    input: Peekable<Box<dyn Iterator<Item = &'a str> + 'a>>,
    /// The number of cases, if the input has given it.
    pub(super) count: Option<usize>,
    /// The part of the answer that the latest case took, and the rest.
    pub(super) taken: &'a str,
    pub(super) untaken: &'a str,
}

impl<'a> Case<'a> {
    pub(super) fn new(input: &'a str, answer: &'a str, width: usize, budget: Budget) -> Case<'a> {
        let first_line = input.split(['\n', '\r']).find(|line| tokens(line).next().is_some());
        let input: Box<dyn Iterator<Item = _>> = Box::new(tokens(input));
        Case {
            width,
            budget,
            first_line: first_line.into_iter().flat_map(tokens).collect(),
            input: input.peekable(),
            count: None,
            taken: "",
            untaken: answer,
        }
    }

    /// The next `lines` of the answer.
    pub fn answer(&mut self, lines: usize) -> &'a str {
        let length = self.untaken.split_inclusive('\n').take(lines).map(str::len).sum();
        (self.taken, self.untaken) = self.untaken.split_at(length);
        self.taken.trim()
    }

    /// All of the answer, for a format that has one case.
    pub fn whole_answer(&mut self) -> &'a str {
        self.answer(usize::MAX)
    }

    /// The first line of the answer that is not yet taken.
    pub fn peek_answer(&self) -> &'a str {
        self.untaken.lines().next().unwrap_or("").trim()
    }

    /// Passes the count of cases, if this is the first of them.
    pub fn skip_count(&mut self) -> Result<(), Undrawn> {
        if self.count.is_none() {
            self.count = Some(self.number()?);
        }
        Ok(())
    }

    pub fn peek(&mut self) -> Option<&'a str> {
        self.input.peek().copied()
    }

    pub fn word(&mut self) -> Result<&'a str, Undrawn> {
        self.input.next().ok_or(Untrue)
    }

    pub fn number(&mut self) -> Result<usize, Undrawn> {
        number_of(self.word()?)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> Result<usize, Undrawn> {
        Some(self.number()?).filter(|number| range.contains(number)).ok_or(Untrue)
    }

    pub fn numbers(&mut self, count: usize) -> Result<Vec<usize>, Undrawn> {
        (0..count).map(|_| self.number()).collect()
    }

    pub fn table(&mut self, rows: usize, columns: usize) -> Result<Table<usize>, Undrawn> {
        if rows.max(columns) > MOST_SIDE {
            return Err(TooLarge);
        }
        Ok(Table { rows, columns, cells: self.numbers(rows * columns)? })
    }

    /// A table of characters, however they are spaced.
    pub fn marks(&mut self, rows: usize, columns: usize) -> Result<Table<char>, Undrawn> {
        let mut marks = String::new();
        while marks.len() < rows * columns {
            marks += self.word()?;
        }
        if rows.max(columns) > MOST_SIDE {
            return Err(TooLarge);
        }
        confirm(marks.chars().count() == rows * columns)?;
        Ok(Table { rows, columns, cells: marks.chars().collect() })
    }
}
