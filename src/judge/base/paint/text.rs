//! A line of styled characters. A Chinese one is two columns wide.

use super::PLAIN;
use anstyle::Style;
use std::fmt::{self, Display, Formatter};
use std::iter::{Sum, repeat_n};
use std::ops::Add;

/// A space at which no line is broken.
const GLUE: char = '\u{a0}';

#[derive(Clone, Default)]
pub struct Text(Vec<(char, Style)>);

pub type Lines = Vec<Text>;

pub fn ink(style: Style, text: impl Display) -> Text {
    Text(crate::text::escaped(&text.to_string()).chars().map(|c| (c, style)).collect())
}

pub fn plain(text: impl Display) -> Text {
    ink(PLAIN, text)
}

pub fn prose(text: &str, width: usize) -> Lines {
    plain(text).wrapped(width)
}

pub fn widest(lines: &[Text]) -> usize {
    lines.iter().map(Text::width).max().unwrap_or(0)
}

fn columns(c: char) -> usize {
    if c.is_ascii() { 1 } else { textwrap::core::display_width(c.encode_utf8(&mut [0; 4])) }
}

/// How many of the first characters fit in `width`.
fn fitting(glyphs: &[(char, Style)], width: usize) -> usize {
    let spend = |room: &mut usize, glyph: &(char, Style)| {
        room.checked_sub(columns(glyph.0)).map(|left| *room = left)
    };
    glyphs.iter().scan(width, spend).count()
}

/// Chinese breaks between any two characters, except on the wrong side of its punctuation.
fn may_break(before: char, after: char) -> bool {
    let is_chinese = columns(before) == 2 || columns(after) == 2;
    after == ' ' || is_chinese && !"（“".contains(before) && !"，。、；：？！）”".contains(after)
}

impl Text {
    pub fn blank(width: usize) -> Text {
        Text(repeat_n((' ', PLAIN), width).collect())
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|glyph| columns(glyph.0)).sum()
    }

    /// Whether it is empty, or a figure such as `12`, `1,024`, `2.5x` or `3 ms`.
    pub fn is_number(&self) -> bool {
        let text = String::from_iter(self.0.iter().map(|pair| pair.0));
        let figure = text.trim_end_matches([' ', 'm', 's', 'x']);
        let is_digit = |c: char| c.is_ascii_digit();
        text.is_empty()
            || text.starts_with(is_digit) && figure.chars().all(|c| is_digit(c) || ",.".contains(c))
    }

    pub fn padded(self, width: usize) -> Text {
        let room = width.saturating_sub(self.width());
        self + Text::blank(room)
    }

    pub fn clipped(mut self, width: usize) -> Text {
        if self.width() > width {
            self.0.splice(fitting(&self.0, width.saturating_sub(1)).., [('…', PLAIN)]);
        }
        self
    }

    /// The text with spaces at which no line is broken.
    pub fn glued(self) -> Text {
        let glue = |(c, style)| (if c == ' ' { GLUE } else { c }, style);
        Text(self.0.into_iter().map(glue).collect())
    }

    /// Breaks lines between words, or anywhere in a word that is longer than a line.
    pub fn wrapped(self, width: usize) -> Lines {
        let (mut lines, mut rest) = (Vec::new(), &self.0[..]);
        while let most = fitting(rest, width).max(1)
            && most < rest.len()
        {
            let gap = (1..=most).rfind(|&at| may_break(rest[at - 1].0, rest[at].0));
            let (line, after) = rest.split_at(gap.unwrap_or(most));
            lines.push(Text(line.to_vec()));
            rest = &after[after.iter().take_while(|&&(c, _)| c == ' ').count()..];
        }
        lines.extend((!rest.is_empty()).then(|| Text(rest.to_vec())));
        lines
    }
}

impl Add for Text {
    type Output = Text;

    fn add(mut self, more: Text) -> Text {
        self.0.extend(more.0);
        self
    }
}

impl Add<&str> for Text {
    type Output = Text;

    fn add(self, more: &str) -> Text {
        self + plain(more)
    }
}

impl Sum for Text {
    fn sum<I: Iterator<Item = Text>>(parts: I) -> Text {
        parts.fold(Text::default(), Add::add)
    }
}

impl Display for Text {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let trailing = self.0.iter().rev().take_while(|&&glyph| glyph == (' ', PLAIN)).count();
        for run in self.0[..self.0.len() - trailing].chunk_by(|a, b| a.1 == b.1) {
            let text = String::from_iter(run.iter().map(|&(c, _)| if c == GLUE { ' ' } else { c }));
            write!(out, "{style}{text}{style:#}", style = run[0].1)?;
        }
        Ok(())
    }
}
