//! # Maze Path (迷宫问题)
//!
//! - Technique: Shortest path by BFS
//! - Judges: AcWing 1076, Nowcoder HJ43, POJ 3984, YBT 1255
//!
//! **Task.** Print a shortest route from the top-left cell of a maze to the bottom-right one,
//! moving between open cells that share a side.
//!
//! **Format.** A size line, then rows of `0` (open) and `1` (wall). Sides are at most 4,096. The
//! route is printed a cell a line, counted from 0, in the style that goes with the first line:
//!
//! | First line | Judge | A cell |
//! |---|---|---|
//! | `n` | AcWing | `r c` |
//! | `rows columns` | Nowcoder | `(r,c)` |
//! | The first row of a 5×5 maze | POJ, YBT | `(r, c)` |
//!
//! **Idea.** Search breadth first from the exit, and write into each cell the direction it was
//! reached in. Undoing those steps from the entrance gives the route in printing order.
//!
//! **Why it is sound.** Level d holds exactly the cells d steps from the exit, and each cell leads
//! back to the level before its own.
//!
//! **Cost.** Linear in the cells, with one byte for each.
//!
//! **Trap.** A route can cover half the maze, too long to print by recursion. For n = 1 it is
//! `0 0`.

use classic_search::grid::{Frontier, Grid, side, spaced_marks};
use classic_search::io::{self, reject};
use proconio::input;
use std::{iter, mem};

/// An open cell that the search has not reached. Once reached, it holds `OPEN` minus one of these.
const OPEN: u8 = b'0';
const WENT_WEST: u8 = 1;
const WENT_NORTH: u8 = 2;
const WENT_EAST: u8 = 3;
const WENT_SOUTH: u8 = 4;
const EXIT: u8 = 5;

/// Marks the way back to `exit` until `entrance` has a mark. Returns whether it got one.
fn search(maze: &mut Grid<u8>, entrance: usize, exit: usize) -> bool {
    if maze[entrance] != OPEN || maze[exit] != OPEN {
        return false;
    }
    let (mut level, mut next_level) = (Frontier::default(), Frontier::default());
    maze[exit] -= EXIT;
    level.push(exit);
    while maze[entrance] == OPEN && !level.is_empty() {
        while let Some(cell) = level.pop() {
            for (&next, went) in maze.sides(cell).iter().zip(WENT_WEST..) {
                let is_new = maze[next] == OPEN;
                maze[next] -= went * u8::from(is_new);
                next_level.push_if(is_new, next);
            }
        }
        mem::swap(&mut level, &mut next_level);
    }
    maze[entrance] != OPEN
}

fn step_back(maze: &Grid<u8>, (row, column): (usize, usize)) -> Option<(usize, usize)> {
    match OPEN - maze[maze.cell(row, column)] {
        WENT_WEST => Some((row, column + 1)),
        WENT_NORTH => Some((row + 1, column)),
        WENT_EAST => Some((row, column - 1)),
        WENT_SOUTH => Some((row - 1, column)),
        _ => None,
    }
}

enum Judge {
    AcWing,
    Nowcoder,
    Poj,
}

fn main() {
    io::run(|io| {
        let (judge, rows, columns) = match io.peek_line().len() {
            5 => (Judge::Poj, 5, 5),
            2 => {
                input! {
                    from io.tokens(),
                    rows: with side("a row count"),
                    columns: with side("a column count"),
                }
                (Judge::Nowcoder, rows, columns)
            }
            _ => {
                input! { from io.tokens(), n: with side("a side") }
                (Judge::AcWing, n, n)
            }
        };
        input! { from io.tokens(), mut maze: with spaced_marks(rows, columns, "01") }
        let (entrance, exit) = (maze.cell(0, 0), maze.cell(rows - 1, columns - 1));
        if !search(&mut maze, entrance, exit) {
            reject("no route leads from the top-left cell to the bottom-right one");
        }
        for (row, column) in iter::successors(Some((0, 0)), |&place| step_back(&maze, place)) {
            match judge {
                Judge::AcWing => io.write_numbers([row as u32, column as u32]),
                Judge::Nowcoder => writeln!(io, "({row},{column})"),
                Judge::Poj => writeln!(io, "({row}, {column})"),
            }
        }
    });
}
