//! Reads an input line by line, and returns `None` for anything that the statement does not allow.

use super::{Table, number};
use std::collections::VecDeque;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Works out the whole output for an input that has been read, or gives up.
pub type Oracle = Box<dyn FnOnce() -> Option<String>>;

/// An oracle that prints what `answer` returns, and a line break.
pub fn oracle<T: Display>(answer: impl FnOnce() -> T + 'static) -> Option<Oracle> {
    Some(Box::new(|| Some(format!("{}\n", answer()))))
}

type Limits = RangeInclusive<usize>;
type Case = fn(&mut Scan) -> Option<Oracle>;

pub struct Scan<'a>(VecDeque<&'a str>);

impl<'a> Scan<'a> {
    pub fn new(input: &'a str) -> Scan<'a> {
        let lines = input.trim_start_matches('\u{feff}').lines();
        Scan(lines.map(str::trim_ascii).filter(|line| !line.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A line of `N` words.
    pub fn words<const N: usize>(&mut self) -> Option<[&'a str; N]> {
        Vec::from_iter(self.0.pop_front()?.split_ascii_whitespace()).try_into().ok()
    }

    /// A line of `count` numbers.
    pub fn list(&mut self, count: usize, limits: Limits) -> Option<Vec<usize>> {
        let words = self.0.pop_front()?.split_ascii_whitespace();
        let numbers = words.map(|word| number(word).filter(|number| limits.contains(number)));
        numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() == count)
    }

    pub fn ints<const N: usize>(&mut self, limits: Limits) -> Option<[usize; N]> {
        self.list(N, limits)?.try_into().ok()
    }

    pub fn int(&mut self, limits: Limits) -> Option<usize> {
        self.list(1, limits)?.pop()
    }

    pub fn table(&mut self, rows: usize, columns: usize, limits: Limits) -> Option<Table<usize>> {
        let lines: Option<Vec<_>> = (0..rows).map(|_| self.list(columns, limits.clone())).collect();
        Some(Table { rows, columns, cells: lines?.concat() })
    }

    pub fn marks(&mut self, rows: usize, columns: usize, alphabet: &str) -> Option<Table<char>> {
        let is_row = |row: &&str| row.len() == columns && row.chars().all(|c| alphabet.contains(c));
        let lines: Option<String> = (0..rows).map(|_| self.0.pop_front().filter(is_row)).collect();
        Some(Table { rows, columns, cells: lines?.chars().collect() })
    }

    /// A count of at most `most`, then that many cases.
    pub fn counted(&mut self, most: usize, case: Case) -> Option<Oracle> {
        let count = self.int(1..=most)?;
        Some(in_turn((0..count).map(|_| case(self)).collect::<Option<_>>()?))
    }

    /// One case or more, until the end of the input.
    pub fn all(&mut self, case: Case) -> Option<Oracle> {
        let mut cases = vec![case(self)?];
        while !self.is_empty() {
            cases.push(case(self)?);
        }
        Some(in_turn(cases))
    }

    /// At most `most` cases, then the line `closing`.
    pub fn until(&mut self, closing: &str, most: usize, case: Case) -> Option<Oracle> {
        let mut cases = Vec::new();
        while self.0.front()?.split_ascii_whitespace().ne(closing.split(' ')) {
            cases.push(case(self)?);
        }
        self.0.pop_front();
        (1..=most).contains(&cases.len()).then(|| in_turn(cases))
    }
}

fn in_turn(cases: Vec<Oracle>) -> Oracle {
    Box::new(|| cases.into_iter().map(|case| case()).collect())
}
