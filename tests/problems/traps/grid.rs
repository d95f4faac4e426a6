//! What the programs on a grid share.

use super::{Input, bfs};
use itertools::iproduct;
use std::collections::{BTreeMap, HashMap};

pub type Cell = (i64, i64);
pub type Grid<T> = BTreeMap<Cell, T>;

/// West, north, east and south.
pub const SIDES: [Cell; 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];
pub const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, 1), (1, -1)];
pub const JUMPS: [Cell; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn numbers(input: &mut Input, rows: i64, columns: i64) -> Grid<i64> {
    iproduct!(0..rows, 0..columns).map(|cell| (cell, input.int())).collect()
}

/// Reads a character at a time, so swapped sizes give a grid of the wrong shape.
pub fn marks(input: &mut Input, rows: i64, columns: i64) -> Grid<char> {
    iproduct!(0..rows, 0..columns).zip(input.0.by_ref().flat_map(str::chars)).collect()
}

pub fn sized_marks(input: &mut Input) -> Grid<char> {
    let (rows, columns) = (input.int(), input.int());
    marks(input, rows, columns)
}

pub fn find(grid: &Grid<char>, mark: char) -> Cell {
    *grid.keys().find(|cell| grid[cell] == mark).unwrap()
}

/// The cells that `steps` lead to from `from`, through those that `is_open` accepts.
pub fn reach<T>(
    grid: &Grid<T>,
    from: Cell,
    steps: &[Cell],
    is_open: impl Fn(Cell, Cell) -> bool,
) -> HashMap<Cell, usize> {
    bfs(from, |&(r, c)| {
        let next = steps.iter().map(|(down, right)| (r + down, c + right));
        next.filter(|&next| grid.contains_key(&next) && is_open((r, c), next)).collect()
    })
}
