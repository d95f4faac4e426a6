//! A flat grid with a border, and its readers.

use crate::read::{expected, int};
use proconio::source::{RuntimeReadable, Source};
use std::io::BufRead;
use std::ops::{Deref, DerefMut, Range};

/// What the border of a grid of marks holds.
pub const OUTSIDE: u8 = 0;

/// A grid stored row after row, so that a cell is one index and a step is one addition.
///
/// A border one cell thick surrounds it, so a step to a neighbour needs no test for the edge.
/// It derefs to the slice of all its cells, the border's included.
pub struct Grid<T> {
    cells: Vec<T>,
    /// What a step down adds to a cell.
    stride: usize,
}

impl<T: Copy> Grid<T> {
    /// A grid whose cells and border all hold `fill`.
    pub fn new(rows: usize, columns: usize, fill: T) -> Self {
        let stride = columns + 2;
        Grid { cells: vec![fill; (rows + 2) * stride], stride }
    }

    /// The cell at a row and column, both counted from 0.
    pub fn cell(&self, row: usize, column: usize) -> usize {
        (row + 1) * self.stride + column + 1
    }

    /// The row and column of a cell that is not in the border.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.stride - 1, cell % self.stride - 1)
    }

    /// A plain table, to be indexed by row and column. It has no border.
    pub fn to_rows(&self) -> Vec<Vec<T>> {
        let rows = self.cells.len() / self.stride - 2;
        (0..rows).map(|row| self.cells[self.row(row)].to_vec()).collect()
    }

    /// The cells of a row, without the border.
    pub fn row(&self, row: usize) -> Range<usize> {
        self.cell(row, 0)..self.cell(row, self.stride - 2)
    }

    /// The cells to the west, north, east and south.
    pub fn sides(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell - self.stride, cell + 1, cell + self.stride]
    }

    /// A grid of the same shape, with `convert` applied to cells and border alike.
    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        Grid {
            cells: self.cells.iter().map(|&value| convert(value)).collect(),
            stride: self.stride,
        }
    }
}

impl<T> Deref for Grid<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.cells
    }
}

impl<T> DerefMut for Grid<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }
}

/// The side of a grid: 1 to 4,096.
pub fn side(what: &'static str) -> impl RuntimeReadable<Output = usize> {
    int(what, 1..=4096)
}

struct Marks {
    rows: usize,
    columns: usize,
    alphabet: &'static str,
    may_be_spaced: bool,
}

/// A grid of ASCII marks from `alphabet`, one token a row. The border holds [`OUTSIDE`].
pub fn marks(
    rows: usize,
    columns: usize,
    alphabet: &'static str,
) -> impl RuntimeReadable<Output = Grid<u8>> {
    Marks { rows, columns, alphabet, may_be_spaced: false }
}

/// Like [`marks`], but a row may also be written with blanks between all its marks.
pub fn spaced_marks(
    rows: usize,
    columns: usize,
    alphabet: &'static str,
) -> impl RuntimeReadable<Output = Grid<u8>> {
    Marks { rows, columns, alphabet, may_be_spaced: true }
}

impl RuntimeReadable for Marks {
    type Output = Grid<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Grid<u8> {
        let Marks { rows, columns, alphabet, may_be_spaced } = self;
        let mut allowed = [false; 256];
        for mark in alphabet.bytes() {
            allowed[usize::from(mark)] = true;
        }
        let is_mark = |mark: u8| allowed[usize::from(mark)];
        let one_mark = |token: Option<&str>| match token.map(str::as_bytes) {
            Some(&[mark]) if is_mark(mark) => mark,
            _ => expected(format!("one of `{alphabet}`"), token),
        };
        let mut grid = Grid::new(rows, columns, OUTSIDE);
        for row in 0..rows {
            let cells = grid.row(row);
            let cells = &mut grid[cells];
            match source.next_token() {
                Some(token) if token.len() == columns => {
                    if !token.bytes().all(is_mark) {
                        let stray = token.matches(|c| !alphabet.contains(c)).next();
                        expected(format!("one of `{alphabet}`"), stray);
                    }
                    cells.copy_from_slice(token.as_bytes());
                }
                Some(token) if may_be_spaced && token.len() == 1 => {
                    cells[0] = one_mark(Some(token));
                    for cell in &mut cells[1..] {
                        *cell = one_mark(source.next_token());
                    }
                }
                token => expected(format!("a row of {columns} marks from `{alphabet}`"), token),
            }
        }
        grid
    }
}
