//! The pictures that full-size grids share. Each says whether a cell is part of it.

use super::{Dice, Steps, Table};
use std::fmt::Display;

pub type Shape = fn(size: [usize; 2], row: usize, column: usize) -> bool;

/// As many separate cells as fit, even where corners join.
pub fn dots(_: [usize; 2], row: usize, column: usize) -> bool {
    row.is_multiple_of(2) && column.is_multiple_of(2)
}

pub fn checkerboard(_: [usize; 2], row: usize, column: usize) -> bool {
    (row + column).is_multiple_of(2)
}

/// One corridor, to and fro along every other row.
pub fn snake([_, columns]: [usize; 2], row: usize, column: usize) -> bool {
    row.is_multiple_of(2) || column == if row % 4 == 1 { columns - 1 } else { 0 }
}

/// One corridor, from the top-left cell round and round to the middle.
pub fn spiral([rows, columns]: [usize; 2], row: usize, column: usize) -> bool {
    let ring = row.min(column).min(rows - 1 - row).min(columns - 1 - column);
    ring.is_multiple_of(2) != (column == ring && row == ring + 1)
}

/// One corridor, to and fro along the diagonals. It covers two cells in three.
pub fn stairs([rows, columns]: [usize; 2], row: usize, column: usize) -> bool {
    match (row + column) % 6 {
        2 => row == 0 || column == columns - 1,
        5 => column == 0 || row == rows - 1,
        _ => true,
    }
}

/// Corridors that fork again and again, in smaller and smaller H's. One cell in 16 is a dead end,
/// and all of those are equally far from the top-left cell, so they are in a queue together. Where
/// the side is one less than a power of two, the bottom-right cell is among them.
pub fn forks([rows, columns]: [usize; 2], row: usize, column: usize) -> bool {
    let [y, x] = [row, column].map(|place| place + rows.max(columns).next_power_of_two());
    let is_on_bar =
        |along: usize, half: usize| half >= 2 && (half..=3 * half).contains(&(along % (4 * half)));
    is_on_bar(x, 1 << y.trailing_zeros() >> 1) || is_on_bar(y, 1 << x.trailing_zeros())
}

impl<T: Copy + PartialEq + Display> Table<T> {
    /// The cells of `shape` hold the first of `marks`, and the rest the second.
    pub fn drawn(size: [usize; 2], marks: [T; 2], shape: Shape) -> Table<T> {
        let [rows, columns] = size;
        let mark = |cell| marks[usize::from(!shape(size, cell / columns, cell % columns))];
        Table { rows, columns, cells: (0..rows * columns).map(mark).collect() }
    }

    /// Long, forking corridors of `open` cells from the top-left one, with no loops under `steps`.
    pub fn labyrinth(dice: &mut Dice, size: [usize; 2], marks: [T; 2], steps: Steps) -> Table<T> {
        let [open, wall] = marks;
        let mut table = Table::new(size[0], size[1], || wall);
        let mut waiting = vec![0];
        while let Some(cell) = waiting.pop() {
            let ways_in = table.neighbours(cell, steps).filter(|&other| table.cells[other] == open);
            if ways_in.count() <= 1 && table.cells[cell] == wall {
                table.cells[cell] = open;
                waiting.extend(dice.shuffled(table.neighbours(cell, steps)));
            }
        }
        table
    }
}
