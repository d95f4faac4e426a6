//! A grid with no border and no tricks: every step is checked against the edges.

use super::{Dice, column, line};
use std::fmt::Display;

pub type Steps = &'static [(isize, isize)];

pub const SIDES: Steps = &[(0, -1), (-1, 0), (0, 1), (1, 0)];
pub const AROUND: Steps = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
pub const KNIGHT: Steps = &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub struct Table<T> {
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<T>,
}

impl<T> Table<T> {
    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> Table<U> {
        Table {
            rows: self.rows,
            columns: self.columns,
            cells: self.cells.iter().map(change).collect(),
        }
    }

    pub fn step(&self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let row = (cell / self.columns).checked_add_signed(down)?;
        let column = (cell % self.columns).checked_add_signed(right)?;
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    pub fn neighbours(&self, cell: usize, steps: Steps) -> impl Iterator<Item = usize> {
        steps.iter().filter_map(move |&step| self.step(cell, step))
    }
}

impl<T: Copy + PartialEq + Display> Table<T> {
    pub fn new(rows: usize, columns: usize, cell: impl FnMut() -> T) -> Table<T> {
        Table { rows, columns, cells: std::iter::repeat_with(cell).take(rows * columns).collect() }
    }

    /// Each cell holds the first of `marks` with a chance of `percent`, or else the second.
    pub fn scattered(dice: &mut Dice, size: [usize; 2], marks: [T; 2], percent: usize) -> Table<T> {
        Table::new(size[0], size[1], || marks[usize::from(!dice.chance(percent))])
    }

    pub fn size(&self) -> [usize; 2] {
        [self.rows, self.columns]
    }

    /// The table with `mark` in one cell.
    pub fn with(mut self, cell: usize, mark: T) -> Table<T> {
        self.cells[cell] = mark;
        self
    }

    pub fn any_cell(&self, dice: &mut Dice) -> usize {
        dice.int(0..=self.cells.len() - 1)
    }

    /// The cell that holds `mark`, if exactly one does.
    pub fn only(&self, mark: T) -> Option<usize> {
        let mut cells = (0..self.cells.len()).filter(|&cell| self.cells[cell] == mark);
        cells.next().filter(|_| cells.next().is_none())
    }

    /// Union-find: for each cell, the first cell of its region.
    pub fn regions(&self, steps: Steps, are_joined: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        fn root(parents: &mut [usize], mut cell: usize) -> usize {
            while parents[cell] != cell {
                parents[cell] = parents[parents[cell]];
                cell = parents[cell];
            }
            cell
        }
        let mut parents = Vec::from_iter(0..self.cells.len());
        for cell in 0..self.cells.len() {
            for other in self.neighbours(cell, steps).filter(|&other| are_joined(cell, other)) {
                let (a, b) = (root(&mut parents, cell), root(&mut parents, other));
                parents[a.max(b)] = a.min(b);
            }
        }
        (0..self.cells.len()).map(|cell| root(&mut parents, cell)).collect()
    }

    pub fn spaced(&self) -> String {
        self.cells.chunks(self.columns).map(line).collect()
    }
}

/// The first cell of each region that `counts`. `regions` gives every cell's first cell.
pub fn firsts(regions: &[usize], counts: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..regions.len()).filter(|&cell| regions[cell] == cell && counts(cell)).collect()
}

impl Table<char> {
    pub fn unspaced(&self) -> String {
        column(self.cells.chunks(self.columns).map(String::from_iter))
    }
}
