//! What a drawing function is given, and what it gives back.

use super::witness::Budget;
use crate::paint::{Lines, MOST_SIDE};
use crate::problems::common::{ANY, Scan, Table};
use Undrawn::{TooLarge, Untrue};

/// Draws the next case. It takes that case's answer and input even if it then fails, since the
/// next call goes on from there.
pub type Draw = fn(&mut Sheet) -> Drawn;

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
    /// The picture needs this many columns.
    TooWide(usize),
    /// The search for something to draw ran out of time or memory.
    NotFound,
    /// The input does not bear the answer out.
    Untrue,
}

pub fn picture(headline: impl ToString, body: Lines, caption: impl ToString) -> Drawn {
    Ok(Picture { headline: headline.to_string(), body, caption: caption.to_string() })
}

pub fn confirm(agrees: bool) -> Result<(), Undrawn> {
    if agrees { Ok(()) } else { Err(Untrue) }
}

pub fn number_of(text: &str) -> Result<usize, Undrawn> {
    text.parse().or(Err(Untrue))
}

/// The table, unless it is too large to draw.
pub fn small<T>(table: Table<T>) -> Result<Table<T>, Undrawn> {
    if table.rows.max(table.columns) > MOST_SIDE { Err(TooLarge) } else { Ok(table) }
}

/// What a case is drawn on: a place in an input and in its answer, and the room that there is.
pub struct Sheet<'a> {
    pub width: usize,
    pub budget: Budget,
    /// The tokens of the input's first line.
    pub first_line: Vec<&'a str>,
    pub input: Scan<'a>,
    /// The number of cases, if the input has given it.
    count: Option<usize>,
    /// The part of the answer that the latest case took, and the rest.
    pub(super) taken: &'a str,
    pub(super) untaken: &'a str,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(input: &'a str, answer: &'a str, width: usize, budget: Budget) -> Sheet<'a> {
        let (first_line, input) = (Scan::lenient(input).first_line(), Scan::lenient(input));
        Sheet { width, budget, first_line, input, count: None, taken: "", untaken: answer }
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

    /// Reads the count of cases, unless an earlier case has read it.
    pub fn skip_count(&mut self) -> Result<(), Undrawn> {
        if self.count.is_none() {
            self.count = Some(self.read(|input| input.int(1..=ANY))?);
        }
        Ok(())
    }

    /// The next case, by the problem's reader.
    pub fn read<T>(&mut self, read: impl FnOnce(&mut Scan<'a>) -> Option<T>) -> Result<T, Undrawn> {
        read(&mut self.input).ok_or(Untrue)
    }
}
