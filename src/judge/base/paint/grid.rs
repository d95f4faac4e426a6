//! Cells in rows and columns, in a frame.

use super::{DIM, Lines, ink};
use anstyle::Style;
use std::fmt::Display;

/// The most rows or columns that are worth drawing.
pub const MOST_SIDE: usize = 200;

/// The columns that a cell takes where there is room.
const ROOMY: usize = 3;

#[derive(Clone)]
pub struct Cell {
    label: String,
    style: Style,
}

impl Cell {
    /// A shade, such as `█`, or a rule fills its cell from side to side.
    pub fn new(style: Style, label: impl Display) -> Cell {
        Cell { label: label.to_string(), style }
    }

    /// A cell in brackets, so that it stands out without colour.
    pub fn marked(style: Style, label: impl Display) -> Cell {
        Cell::new(style, format!("[{label}]"))
    }

    pub fn empty() -> Cell {
        Cell::new(DIM, '·')
    }

    /// The fewest columns that keep it apart from its neighbours.
    fn least_width(&self) -> usize {
        let length = self.label.chars().count();
        length + usize::from(length > 1 && !self.label.starts_with('['))
    }

    pub fn drawn(&self, width: usize) -> String {
        match self.label.as_str() {
            fill @ ("█" | "▒" | "░" | "─") => ink(self.style, fill.repeat(width)),
            "┼" => ink(self.style, format!("{:─^width$}", '┼')),
            label => ink(self.style, format!("{label:^width$}")),
        }
    }
}

/// The roomiest drawing that fits in `width`, or else the narrowest.
pub fn grid(columns: usize, cells: impl IntoIterator<Item = Cell>, width: usize) -> Lines {
    framed(columns, &Vec::from_iter(cells), width)
}

/// It is not generic, so that it is compiled once and not for each picture.
fn framed(columns: usize, cells: &[Cell], width: usize) -> Lines {
    let fitting = (width.saturating_sub(2) / columns).clamp(1, ROOMY);
    let pitch = cells.iter().map(Cell::least_width).fold(fitting, usize::max);
    let (rule, side) = ("─".repeat(columns * pitch), ink(DIM, '│'));
    let mut lines = vec![ink(DIM, format!("┌{rule}┐"))];
    for row in cells.chunks(columns) {
        let row: String = row.iter().map(|cell| cell.drawn(pitch)).collect();
        lines.push(format!("{side}{row}{side}"));
    }
    lines.push(ink(DIM, format!("└{rule}┘")));
    lines
}
