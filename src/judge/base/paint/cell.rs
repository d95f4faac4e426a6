//! One cell of a grid, which can be drawn wide or narrow.

use super::{DIM, Text, ink};
use anstyle::Style;
use std::fmt::Display;

#[derive(Clone)]
pub struct Cell {
    label: String,
    style: Style,
    look: Look,
    /// What stands for the label where there is no room for it.
    short: Option<char>,
}

#[derive(Clone, PartialEq)]
enum Look {
    Plain,
    Marked,
    Solid,
}

impl Cell {
    pub fn new(style: Style, label: impl Display) -> Cell {
        Cell { label: label.to_string(), style, look: Look::Plain, short: None }
    }

    /// A cell in brackets, so that it stands out without colour.
    pub fn marked(style: Style, label: impl Display) -> Cell {
        Cell { look: Look::Marked, ..Cell::new(style, format!("[{label}]")) }
    }

    /// A cell that is filled from side to side.
    pub fn solid(style: Style, fill: char) -> Cell {
        Cell { look: Look::Solid, ..Cell::new(style, fill) }
    }

    pub fn empty() -> Cell {
        Cell::new(DIM, '·')
    }

    pub fn wall() -> Cell {
        Cell::solid(DIM, '█')
    }

    pub fn or_short(self, short: char) -> Cell {
        Cell { short: Some(short), ..self }
    }

    /// Whether one key of a legend explains both.
    pub(super) fn is_like(&self, other: &Cell) -> bool {
        self.style == other.style && self.look == other.look
    }

    pub(super) fn shortened(&self) -> Cell {
        self.short.map_or_else(|| self.clone(), |short| Cell::new(self.style, short))
    }

    /// The columns that it would like, and the fewest that keep it apart from its neighbours.
    pub(super) fn widths(&self) -> (usize, usize) {
        match self.label.chars().count() {
            length if self.look == Look::Marked => (length, length),
            1 => (3, 1),
            length => (length + 2, length + 1),
        }
    }

    pub fn drawn(&self, width: usize) -> Text {
        if self.look == Look::Solid {
            return ink(self.style, self.label.repeat(width));
        }
        let right = width.saturating_sub(self.label.chars().count()) / 2;
        ink(self.style, format!("{:>1$}{2:right$}", self.label, width - right, ""))
    }
}
