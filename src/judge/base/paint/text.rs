//! Lines that may hold colours. A Chinese character is two columns wide, and a colour has no width.

use crate::text::escaped;
use anstyle::Style;
use itertools::Itertools;
use std::fmt::Display;
use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};

/// A space at which no line is broken.
const GLUE: &str = "\u{a0}";

pub type Lines = Vec<String>;

pub fn plain(text: impl Display) -> String {
    escaped(&text.to_string())
}

pub fn ink(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", plain(text))
}

/// The text with spaces that [`wrapped`] keeps on one line.
pub fn glued(text: &str) -> String {
    text.replace(' ', GLUE)
}

/// Chinese breaks between any two characters, except on the wrong side of its punctuation.
/// Textwrap's own rules for it take some twenty more crates to build.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let breaks = line.char_indices().tuple_windows().filter_map(|((_, before), (at, after))| {
        let may_end = before == ' ' || before.max(after) >= '\u{3000}' && !"（“".contains(before);
        (may_end && !" ，。、；：？！）”".contains(after)).then_some(at)
    });
    let ends = [0].into_iter().chain(breaks).chain([line.len()]);
    Box::new(ends.tuple_windows().map(|(start, end)| Word::from(&line[start..end])))
}

/// The lines after the first start with `indent`.
pub fn wrapped(line: &str, width: usize, indent: &str) -> Lines {
    let options = Options::new(width)
        .subsequent_indent(indent)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).iter().map(|line| line.replace(GLUE, " ")).collect()
}

pub fn prose(text: impl Display, width: usize) -> Lines {
    wrapped(&plain(text), width, "")
}

pub fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| display_width(line)).max().unwrap_or(0)
}

pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}

/// The start of a text that has no colour, with `…` if it is wider than `width`.
pub fn clipped(text: &str, width: usize) -> String {
    let word = Word::from(text);
    let start = word.break_apart(width.saturating_sub(1)).next().map_or("", |it| it.word);
    if display_width(text) <= width { text.into() } else { format!("{start}…") }
}
