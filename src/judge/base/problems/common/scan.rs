//! Reads an input, for each problem's one reader.

use super::{Table, is_blank, number, tokens};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The upper bound of a number for which the statement sets none.
pub const ANY: usize = usize::MAX;

/// Works out the whole output for an input that has been read, or gives up.
pub type Oracle = Box<dyn FnOnce() -> Option<String>>;

/// An oracle that prints what `answer` returns, and a line break.
pub fn oracle<T: Display>(answer: impl FnOnce() -> T + 'static) -> Option<Oracle> {
    Some(Box::new(|| Some(format!("{}\n", answer()))))
}

type Bounds = RangeInclusive<usize>;
type ReadOne = fn(&mut Scan) -> Option<Oracle>;

/// A place in an input. Its methods return `None` for what they do not allow.
pub struct Scan<'a> {
    rest: &'a str,
    is_strict: bool,
    /// Each case that has been read, as an input of its own.
    pub cases: Vec<Framed<'a>>,
}

impl<'a> Scan<'a> {
    /// Allows only the statement's lines and limits.
    pub fn strict(input: &'a str) -> Scan<'a> {
        Scan { rest: input.trim_start_matches('\u{feff}'), is_strict: true, cases: Vec::new() }
    }

    /// For an input that a solution has taken: tokens may stand on any line, and the limits on
    /// `int` and `ints` do not hold.
    pub fn lenient(input: &'a str) -> Scan<'a> {
        Scan { is_strict: false, ..Scan::strict(input) }
    }

    pub fn peek(&self) -> Option<&'a str> {
        tokens(self.rest).next()
    }

    /// The tokens of the next line that has any.
    pub fn first_line(&self) -> Vec<&'a str> {
        let line = self.rest.split(['\n', '\r']).find(|line| tokens(line).next().is_some());
        line.into_iter().flat_map(tokens).collect()
    }

    /// A line of `count` words.
    fn take(&mut self, count: usize) -> Option<Vec<&'a str>> {
        if self.is_strict {
            let rest = self.rest.trim_ascii_start();
            let line;
            (line, self.rest) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
            return Some(Vec::from_iter(line.split_ascii_whitespace()))
                .filter(|it| it.len() == count);
        }
        let word = |_| {
            let word = self.peek()?;
            self.rest = &self.rest.trim_start_matches(is_blank)[word.len()..];
            Some(word)
        };
        (0..count).map(word).collect()
    }

    pub fn words<const N: usize>(&mut self) -> Option<[&'a str; N]> {
        self.take(N)?.try_into().ok()
    }

    /// A line of `count` numbers.
    pub fn list(&mut self, count: usize, limits: Bounds) -> Option<Vec<usize>> {
        let words = self.take(count)?.into_iter();
        let parse = |word: &str| if self.is_strict { number(word) } else { word.parse().ok() };
        words.map(|word| parse(word).filter(|number| limits.contains(number))).collect()
    }

    pub fn ints<const N: usize>(&mut self, limits: Bounds) -> Option<[usize; N]> {
        let lenient = 1.min(*limits.start())..=ANY;
        self.list(N, if self.is_strict { limits } else { lenient })?.try_into().ok()
    }

    pub fn int(&mut self, limits: Bounds) -> Option<usize> {
        self.ints(limits).map(|[number]| number)
    }

    pub fn table(&mut self, rows: usize, columns: usize, limits: Bounds) -> Option<Table<usize>> {
        let lines: Option<Vec<_>> = (0..rows).map(|_| self.list(columns, limits.clone())).collect();
        Some(Table { rows, columns, cells: lines?.concat() })
    }

    /// Rows of characters, each made of `words` words.
    pub fn spaced(
        &mut self,
        size: [usize; 2],
        words: usize,
        alphabet: &str,
    ) -> Option<Table<char>> {
        let ([rows, columns], mut marks) = (size, String::new());
        while marks.len() < rows.checked_mul(columns)? {
            let more = self.take(if self.is_strict { words } else { 1 })?.concat();
            marks += &Some(more).filter(|more| !self.is_strict || more.len() == columns)?;
        }
        let is_table = marks.len() == rows * columns && marks.chars().all(|c| alphabet.contains(c));
        is_table.then(|| Table { rows, columns, cells: marks.chars().collect() })
    }

    pub fn marks(&mut self, rows: usize, columns: usize, alphabet: &str) -> Option<Table<char>> {
        self.spaced([rows, columns], 1, alphabet)
    }

    /// `before` and `after` make the case a whole input.
    fn case(&mut self, read: ReadOne, before: &'a str, after: &'a str) -> Option<Oracle> {
        let start = self.rest.trim_ascii_start();
        let oracle = read(self)?;
        self.cases.push(Framed { before, case: &start[..start.len() - self.rest.len()], after });
        Some(oracle)
    }

    /// A count of at most `most`, then that many cases.
    pub fn counted(&mut self, most: usize, read: ReadOne) -> Option<Oracle> {
        let count = self.int(1..=most)?;
        Some(in_turn((0..count).map(|_| self.case(read, "1", "")).collect::<Option<_>>()?))
    }

    /// One case or more, until the end of the input.
    pub fn all(&mut self, read: ReadOne) -> Option<Oracle> {
        let mut cases = vec![self.case(read, "", "")?];
        while self.peek().is_some() {
            cases.push(self.case(read, "", "")?);
        }
        Some(in_turn(cases))
    }

    /// At most `most` cases, then the line `closing`.
    pub fn until(&mut self, closing: &'a str, most: usize, read: ReadOne) -> Option<Oracle> {
        let (mut cases, words) = (Vec::new(), Vec::from_iter(closing.split(' ')));
        while self.peek()? != words[0] {
            cases.push(self.case(read, "", closing)?);
        }
        let is_closed = self.take(words.len())? == words;
        (is_closed && (1..=most).contains(&cases.len())).then(|| in_turn(cases))
    }

    /// Whether all has been read.
    pub fn is_empty(&self) -> bool {
        self.rest.trim_ascii().is_empty()
    }
}

fn in_turn(cases: Vec<Oracle>) -> Oracle {
    Box::new(|| cases.into_iter().map(|case| case()).collect())
}

/// One case of an input that has several, with the lines that make it a whole input on its own.
pub struct Framed<'a> {
    pub before: &'a str,
    pub case: &'a str,
    pub after: &'a str,
}
