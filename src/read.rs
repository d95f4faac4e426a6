//! Checked readers for `input! { name: with … }`. They refuse bad input instead of panicking.

use crate::io::reject;
use proconio::source::{RuntimeReadable, Source};
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Refuses the input with `expected …, found …`.
#[cold]
pub(crate) fn expected(what: impl Display, found: Option<&str>) -> ! {
    match found {
        Some(token) if token.chars().count() > 40 => reject(format!(
            "expected {what}, found `{token:.40}…` ({} characters)",
            token.chars().count()
        )),
        Some(token) => reject(format!("expected {what}, found `{token}`")),
        None => reject(format!("expected {what}, found the end of the input")),
    }
}

#[derive(Clone)]
struct Int<T>(&'static str, RangeInclusive<T>);

/// An integer in `range`. `what` names it in the message, as in "a row count".
pub fn int<T>(
    what: &'static str,
    range: RangeInclusive<T>,
) -> impl RuntimeReadable<Output = T> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    Int(what, range)
}

impl<T: FromStr + PartialOrd + Display + Copy> RuntimeReadable for Int<T> {
    type Output = T;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let (what, low, high) = (self.0, *self.1.start(), *self.1.end());
        let token = source.next_token();
        match token.map(str::parse) {
            Some(Ok(value)) if low <= value && value <= high => value,
            _ => expected(format!("{what} from {low} to {high}"), token),
        }
    }
}

/// The number of cases that opens many inputs. Nothing is allocated for it.
pub fn case_count() -> impl RuntimeReadable<Output = usize> {
    int("a case count", 1..=1_000_000_000)
}

#[derive(Clone)]
struct Token<F>(&'static str, F);

/// A token that `parse` accepts. `what` describes it in the message.
pub fn token<T, F>(what: &'static str, parse: F) -> impl RuntimeReadable<Output = T> + Clone
where
    F: Fn(&str) -> Option<T> + Clone,
{
    Token(what, parse)
}

impl<T, F: Fn(&str) -> Option<T>> RuntimeReadable for Token<F> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let token = source.next_token();
        let Token(what, parse) = self;
        token.and_then(parse).unwrap_or_else(|| expected(what, token))
    }
}

struct List<I>(usize, I);

/// `count` items.
pub fn list<I>(count: usize, item: I) -> impl RuntimeReadable<Output = Vec<I::Output>>
where
    I: RuntimeReadable + Clone,
{
    List(count, item)
}

impl<I: RuntimeReadable + Clone> RuntimeReadable for List<I> {
    type Output = Vec<I::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (0..self.0).map(|_| self.1.clone().read(source)).collect()
    }
}

struct Distinct<I>(usize, &'static str, I);

/// `count` items, no two equal. `noun` names one in the message, as in "tile".
pub fn distinct<I>(
    count: usize,
    noun: &'static str,
    item: I,
) -> impl RuntimeReadable<Output = Vec<I::Output>>
where
    I: RuntimeReadable + Clone,
    I::Output: PartialEq + Display,
{
    Distinct(count, noun, item)
}

impl<I: RuntimeReadable + Clone> RuntimeReadable for Distinct<I>
where
    I::Output: PartialEq + Display,
{
    type Output = Vec<I::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let mut items = Vec::new();
        for _ in 0..self.0 {
            let item = self.2.clone().read(source);
            if items.contains(&item) {
                reject(format!("{} {item} is repeated", self.1));
            }
            items.push(item);
        }
        items
    }
}
