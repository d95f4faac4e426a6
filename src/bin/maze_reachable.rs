//! # Maze (迷宫)
//!
//! - Technique: DFS and backtracking
//! - Judges: AcWing 1112, OpenJudge NOI 2.5/1792, YBT 1215
//!
//! **Task.** Decide whether one cell of a square maze can be reached from another, moving between
//! open cells that share a side.
//!
//! **Format.** A case count. Each case is `n`, at most 4,096, then n rows of `.` (open) and `#`
//! (blocked), then the row and column of the start and of the goal, counted from 0. Prints `YES` or
//! `NO`, a line a case.
//!
//! **Idea.** Search depth first with an explicit stack, and stop once the goal has been pushed. The
//! steps that lead towards the goal's row and side of the maze are tried first.
//!
//! **Why it is sound.** Whether a cell leads to the goal does not depend on how it was reached, so
//! it is blocked once pushed and never reopened. The order of the steps changes only the speed.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** The start or the goal may be blocked. That gives `NO`, even when they are one cell.

use classic_search::grid::{Frontier, Grid, marks, side};
use classic_search::io::{self, Io};
use classic_search::read::{case_count, int};
use proconio::input;
use std::mem;

const OPEN: u8 = b'.';
const BLOCKED: u8 = b'#';

/// A row and a column.
type Place = (usize, usize);

fn is_reachable(mut maze: Grid<u8>, from: Place, to: Place) -> bool {
    let (start, goal) = (maze.cell(from.0, from.1), maze.cell(to.0, to.1));
    if maze[start] != OPEN || maze[goal] != OPEN {
        return false;
    }
    let mut stack = Frontier::default();
    maze[start] = BLOCKED;
    stack.push(start);
    while let Some(cell) = stack.pop() {
        if maze[goal] == BLOCKED {
            return true;
        }
        // The stack hands back first what is pushed last.
        let [west, north, east, south] = maze.sides(cell);
        let (back, onward) = if cell < goal { (north, south) } else { (south, north) };
        let (away, across) = if from.1 < to.1 { (west, east) } else { (east, west) };
        for next in [back, away, across, onward] {
            stack.push_if(mem::replace(&mut maze[next], BLOCKED) == OPEN, next);
        }
    }
    false
}

fn read_place(io: &mut Io, n: usize) -> Place {
    input! {
        from io.tokens(),
        row: with int("a row", 0..=n - 1),
        column: with int("a column", 0..=n - 1),
    }
    (row, column)
}

fn main() {
    io::run(|io| {
        input! { from io.tokens(), cases: with case_count() }
        for _ in 0..cases {
            input! { from io.tokens(), n: with side("a side"), maze: with marks(n, n, ".#") }
            let (from, to) = (read_place(io, n), read_place(io, n));
            writeln!(io, "{}", if is_reachable(maze, from, to) { "YES" } else { "NO" });
        }
    });
}
