//! # The Castle (城堡问题)
//!
//! **Task.** Each cell of a floor plan lists its walls. Count the rooms, and find the largest.
//!
//! **Format.** `rows columns`, then a mask for each cell: the sum of 1 for a wall to the west, 2
//! north, 4 east and 8 south. An inner wall is in both its cells. Prints the number of rooms, then
//! the largest room's area. Luogu P1457 puts the columns first, and is another task.
//!
//! **Limits.** Sides from 1 to 50, and at least two rooms. The outer wall is not promised. The
//! binary takes sides up to 4,096.
//!
//! **Idea.** Scan the plan. A cell that no fill has seen starts a new room: fill it through the
//! sides that have no wall, and count its cells.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::side;
use classic_search::io::{self, Io, reject};
use classic_search::read::int;
use proconio::input;
use std::collections::VecDeque;

const WEST: u8 = 1;
const NORTH: u8 = 2;
const EAST: u8 = 4;
const SOUTH: u8 = 8;

/// The wall that would stop a step, then how far down the step goes, and how far to the right.
const STEPS: [(u8, i32, i32); 4] = [(WEST, 0, -1), (NORTH, -1, 0), (EAST, 0, 1), (SOUTH, 1, 0)];

/// Marks the room that holds this cell as seen, and returns its area.
fn fill(plan: &[Vec<u8>], seen: &mut [Vec<bool>], row: usize, column: usize) -> usize {
    let (rows, columns) = (plan.len() as i32, plan[0].len() as i32);
    let mut area = 0;
    seen[row][column] = true;
    // Push: (row, column)
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((row, column)) = queue.pop_front() {
        // Visit: (row, column)
        area += 1;
        for (wall, down, right) in STEPS {
            let (r, c) = (row as i32 + down, column as i32 + right);
            if r < 0 || r >= rows || c < 0 || c >= columns {
                continue;
            }
            let (r, c) = (r as usize, c as usize);
            if plan[row][column] & wall == 0 && !seen[r][c] {
                seen[r][c] = true;
                // Push: (r, c)
                queue.push_back((r, c));
            }
        }
    }
    area
}

/// Returns the number of rooms and the largest area.
fn survey(plan: &[Vec<u8>]) -> (usize, usize) {
    // Given: plan
    let (mut rooms, mut largest) = (0, 0);
    let mut seen = vec![vec![false; plan[0].len()]; plan.len()];
    for row in 0..plan.len() {
        for column in 0..plan[0].len() {
            if !seen[row][column] {
                rooms += 1;
                largest = largest.max(fill(plan, &mut seen, row, column));
            }
        }
    }
    (rooms, largest)
}

/// Whether `masks` have a wall all round, when they are laid out in rows of `columns`.
fn is_walled_in(masks: &[u8], columns: usize) -> bool {
    masks.chunks(columns).all(|row| row[0] & WEST != 0 && row[columns - 1] & EAST != 0)
        && masks[..columns].iter().all(|mask| mask & NORTH != 0)
        && masks[masks.len() - columns..].iter().all(|mask| mask & SOUTH != 0)
}

fn read_plan(io: &mut Io) -> Vec<Vec<u8>> {
    input! {
        from io.tokens(),
        rows: with side("a row count"),
        columns: with side("a column count"),
    }
    let mut masks: Vec<u8> = Vec::new();
    for cell in 0..rows * columns {
        input! { from io.tokens(), mask: with int("a wall mask", 0..=15) }
        let differs =
            |own: u8, back: usize, its: u8| (mask & own == 0) != (masks[cell - back] & its == 0);
        let is_west_odd = cell % columns > 0 && differs(WEST, 1, EAST);
        if is_west_odd || cell >= columns && differs(NORTH, columns, SOUTH) {
            let (name, column) = (if is_west_odd { "west" } else { "north" }, cell % columns + 1);
            reject(format!(
                "the wall {name} of column {column} is in only one of its cells \
                 (the sizes were read as rows, then columns)"
            ));
        }
        masks.push(mask);
    }
    if !is_walled_in(&masks, columns) && is_walled_in(&masks, rows) {
        io.warn("the plan has an outer wall only with its sizes swapped; the rows come first");
    }
    masks.chunks(columns).map(|row| row.to_vec()).collect()
}

fn main() {
    flags::check();
    io::run(|io| {
        let (rooms, largest) = survey(&read_plan(io));
        writeln!(io, "{rooms}\n{largest}");
    });
}
