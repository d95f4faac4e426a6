//! Cells in rows and columns, as wide as the terminal allows, with a legend.

use super::strip::GAP;
use super::{Cell, DIM, Lines, Text, ink, plain, steps, strip, widest};
use itertools::Itertools;

/// The most rows or columns that are worth drawing.
pub const MOST_SIDE: usize = 200;

pub struct Grid {
    columns: usize,
    cells: Vec<Cell>,
    layout: Layout,
    border: Border,
    legend: Vec<(Cell, String)>,
}

#[derive(Clone, Copy)]
enum Layout {
    Squares,
    Lattice,
}

#[derive(Clone, Copy)]
pub enum Border {
    None,
    Frame,
    /// A frame, with the rows and columns numbered from 0.
    Rulers,
}

impl Grid {
    pub fn new(columns: usize, cells: impl IntoIterator<Item = Cell>) -> Grid {
        let cells = Vec::from_iter(cells);
        Grid { columns, cells, layout: Layout::Squares, border: Border::Frame, legend: Vec::new() }
    }

    pub fn with(self, border: Border) -> Grid {
        Grid { border, ..self }
    }

    /// Squares with the lines between them. `cell` is given a row and a column that count both, so
    /// that they are even at a corner and odd in a square.
    pub fn lattice(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> Cell) -> Grid {
        let places = (0..=2 * rows).cartesian_product(0..=2 * columns);
        let squares = Grid::new(2 * columns + 1, places.map(|(r, c)| cell(r, c)));
        Grid { layout: Layout::Lattice, ..squares }
    }

    /// Adds a line to the legend, if the grid has such a cell.
    pub fn key(mut self, cell: Cell, meaning: impl ToString) -> Grid {
        if self.cells.iter().any(|other| other.is_like(&cell)) {
            self.legend.push((cell, meaning.to_string()));
        }
        self
    }

    /// The roomiest drawing that fits in `width`, or else the narrowest.
    pub fn drawn(mut self, width: usize) -> Lines {
        let mut lines = self.fitted(width);
        if widest(&lines) > width {
            let keys = self.legend.iter_mut().map(|key| &mut key.0);
            self.cells.iter_mut().chain(keys).for_each(|cell| *cell = cell.shortened());
            lines = self.fitted(width);
        }
        if self.legend.is_empty() {
            return lines;
        }
        let pitch = self.legend.iter().map(|key| key.0.widths().0).max().unwrap_or(0);
        let key = |(cell, meaning): &(Cell, String)| [cell.drawn(pitch), plain(meaning)];
        let keys = steps([""; 2], self.legend.iter().map(key).collect(), width);
        if widest(&lines) + GAP + widest(&keys) > width {
            return [lines, keys].concat();
        }
        let above = if matches!(self.border, Border::Rulers) { 2 } else { 1 };
        strip([lines, [vec![Text::default(); above], keys].concat()], width)
    }

    fn fitted(&self, width: usize) -> Lines {
        let (roomy, tight) = pitches(&self.cells);
        let fits = |&pitch: &usize| widest(&self.at_pitch(pitch)) <= width;
        // In a lattice a square's label stands midway between its corners.
        let step = if matches!(self.layout, Layout::Lattice) { 2 } else { 1 };
        self.at_pitch((tight..=roomy).rev().step_by(step).find(fits).unwrap_or(tight))
    }

    fn at_pitch(&self, pitch: usize) -> Lines {
        let width = |column: usize| match self.layout {
            Layout::Lattice if column.is_multiple_of(2) => 1,
            _ => pitch,
        };
        let row = |row: &[Cell]| row.iter().zip(0..).map(|(cell, c)| cell.drawn(width(c))).sum();
        let rows = self.cells.chunks(self.columns).map(row).collect_vec();
        match self.border {
            Border::None => rows,
            Border::Frame => framed(rows),
            Border::Rulers => ruled(rows, self.columns, pitch),
        }
    }
}

fn pitches(cells: &[Cell]) -> (usize, usize) {
    cells.iter().map(Cell::widths).fold((1, 1), |a, b| (a.0.max(b.0), a.1.max(b.1)))
}

/// A small grid for a strip, at its roomiest.
pub fn board(columns: usize, cells: impl IntoIterator<Item = Cell>) -> Lines {
    Grid::new(columns, cells).drawn(usize::MAX)
}

fn framed(rows: Lines) -> Lines {
    let rule = "─".repeat(widest(&rows));
    let rows = rows.into_iter().map(|row| ink(DIM, '│') + row + ink(DIM, '│')).collect();
    [vec![ink(DIM, format!("┌{rule}┐"))], rows, vec![ink(DIM, format!("└{rule}┘"))]].concat()
}

fn ruled(rows: Lines, columns: usize, pitch: usize) -> Lines {
    let digits = |count: usize| (count - 1).to_string().len();
    let (margin, count) = (digits(rows.len()), rows.len());
    let step = if digits(columns) < pitch { 1 } else { 5 };
    let ruler = (0..columns).step_by(step).fold(Text::default(), |ruler, column| {
        ruler.padded(margin + 1 + column * pitch) + Cell::new(DIM, column).drawn(pitch)
    });
    let number = |line: usize| match line.checked_sub(1).filter(|&row| row < count) {
        Some(row) => ink(DIM, format!("{row:margin$}")),
        None => Text::blank(margin),
    };
    let lines = framed(rows).into_iter().enumerate().map(|(line, text)| number(line) + text);
    [ruler].into_iter().chain(lines).collect()
}
