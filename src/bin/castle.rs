//! # The Castle (城堡问题)
//!
//! - Technique: Flood fill
//! - Judges: AcWing 1098, OpenJudge 2815, OpenJudge NOI 2.5/1817, POJ 1164, YBT 1250
//!
//! **Task.** Each cell of a floor plan lists its walls. Count the rooms, and find the largest.
//!
//! **Format.** `rows columns`, then a mask for each cell: the sum of 1 for a wall to the west, 2
//! north, 4 east and 8 south. An inner wall is in both its cells. Prints the number of rooms, then
//! the largest room's area. Luogu P1457 puts the columns first, and is another task.
//!
//! **Limits.** Sides from 1 to 50, and at least two rooms. The binary takes sides up to 4,096.
//!
//! **Idea.** Scan the plan. A cell that no fill has reached starts a new room: fill it through the
//! sides that have no wall, and count its cells. A cell is marked when it is pushed, so it is
//! counted once. The border starts out marked, so a fill cannot leave the plan.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** The outer wall is not promised.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, side};
use classic_search::io::{self, Io, reject};
use classic_search::read::int;
use proconio::input;

/// A cell's bits: its walls, in the order of `Grid::sides`, then the fill's mark.
const WALLS: [u8; 4] = [1, 2, 4, 8];
const SEEN: u8 = 16;

/// Returns the number of rooms and the largest area.
fn survey(mut plan: Grid<u8>) -> (usize, usize) {
    let (mut rooms, mut largest) = (0, 0);
    let mut stack = Vec::new();
    for start in 0..plan.len() {
        if plan[start] & SEEN != 0 {
            continue;
        }
        plan[start] |= SEEN;
        stack.push(start);
        let mut area = 0;
        while let Some(cell) = stack.pop() {
            area += 1;
            for (&next, wall) in plan.sides(cell).iter().zip(WALLS) {
                if plan[cell] & wall == 0 && plan[next] & SEEN == 0 {
                    plan[next] |= SEEN;
                    stack.push(next);
                }
            }
        }
        rooms += 1;
        largest = largest.max(area);
    }
    (rooms, largest)
}

/// Whether `masks` have a wall all round, when they are laid out in rows of `columns`.
fn is_walled_in(masks: &[u8], columns: usize) -> bool {
    let [west, north, east, south] = WALLS;
    masks.chunks(columns).all(|row| row[0] & west != 0 && row[columns - 1] & east != 0)
        && masks[..columns].iter().all(|mask| mask & north != 0)
        && masks[masks.len() - columns..].iter().all(|mask| mask & south != 0)
}

fn read_plan(io: &mut Io) -> Grid<u8> {
    input! {
        from io.tokens(),
        rows: with side("a row count"),
        columns: with side("a column count"),
    }
    let (mut plan, mut masks) = (Grid::new(rows, columns, SEEN), Vec::new());
    for row in 0..rows {
        for (cell, column) in plan.row(row).zip(1..) {
            input! { from io.tokens(), mask: with int("a wall mask", 0..=15) }
            plan[cell] = mask;
            masks.push(mask);
            for (side, &name) in ["west", "north"].iter().enumerate() {
                let other = plan[plan.sides(cell)[side]];
                if other != SEEN && (mask & WALLS[side] == 0) != (other & WALLS[side + 2] == 0) {
                    reject(format!(
                        "the wall {name} of column {column} is in only one of its cells \
                         (the sizes were read as rows, then columns)"
                    ));
                }
            }
        }
    }
    if !is_walled_in(&masks, columns) && is_walled_in(&masks, rows) {
        io.warn("the plan has an outer wall only with its sizes swapped; the rows come first");
    }
    plan
}

fn main() {
    flags::check();
    io::run(|io| {
        let (rooms, largest) = survey(read_plan(io));
        writeln!(io, "{rooms}\n{largest}");
    });
}
