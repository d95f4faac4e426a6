//! # Maze Reachability (迷宫)
//!
//! **Task.** Decide whether one cell of a maze can be reached from another, moving between
//! open cells that share a side. If either is blocked it cannot, even when they are one cell.
//!
//! **Format.** A case count. Each case is `n`, then n rows of `.` (open) and `#` (blocked), then
//! the row and column of the start and of the goal, counted from 0. Prints `YES` or `NO`, a line a
//! case. Luogu has `rows columns` on one line, then one maze and no number after it. It asks for a
//! way from the top-left cell to the bottom-right one, and wants `Yes` or `No`.
//!
//! **Limits.** Sides from 1 to 100. The binary takes up to 4,096.
//!
//! **Idea.** Recursive DFS that never unmarks. Whether a cell leads to the goal does not depend on
//! how it was reached, so a second visit could find nothing new. Nor does it depend on when it is
//! tried, so a route that is too long for the stack is broken off, and taken up again later.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, marks, side};
use classic_search::io::{self, Io};
use classic_search::read::{case_count, int};
use proconio::input;

const OPEN: u8 = b'.';
const BLOCKED: u8 = b'#';

/// This many calls fit in a stack of 1 MB, even in a build without optimisation.
const DEEPEST: usize = 1500;

struct Search {
    /// A `Grid` (`src/grid.rs`) is one flat array with a border round it, so a cell is one index.
    /// The border is not open, and so no step needs a bounds test.
    maze: Grid<u8>,
    goal: usize,
    /// The cells from which the recursion has still to start.
    starts: Vec<usize>,
}

impl Search {
    /// Whether a route leads from `cell` to the goal through cells that have not been tried.
    fn leads_to(&mut self, cell: usize, depth: usize) -> bool {
        // Visit: self.maze.place(cell)
        if cell == self.goal {
            // Found: self.maze.place(cell)
            return true;
        }
        self.maze[cell] = BLOCKED;
        if depth == DEEPEST {
            self.starts.extend(self.maze.sides(cell));
            return false;
        }
        for next in self.maze.sides(cell) {
            if self.maze[next] == OPEN && self.leads_to(next, depth + 1) {
                return true;
            }
        }
        false
    }
}

fn is_reachable(maze: Grid<u8>, start: usize, goal: usize) -> bool {
    // Given: (maze.to_rows(), maze.place(start), maze.place(goal))
    if maze[goal] != OPEN {
        return false;
    }
    let mut search = Search { maze, goal, starts: vec![start] };
    while let Some(cell) = search.starts.pop() {
        if search.maze[cell] == OPEN && search.leads_to(cell, 1) {
            return true;
        }
    }
    false
}

/// AcWing's input may open with two numbers on a line too, but only Luogu's has no third.
fn is_luogu(io: &mut Io) -> bool {
    let is_number = |token: &str| !token.starts_with(['.', '#']);
    io.peek_line().len() > 1 && io.peek_for(3, is_number).len() < 3
}

fn answer_luogu(io: &mut Io) {
    io.assume_format("Luogu B3625");
    input! {
        from io.tokens(),
        rows: with side("a row count"),
        columns: with side("a column count"),
        maze: with marks(rows, columns, ".#"),
    }
    let (start, goal) = (maze.cell(0, 0), maze.cell(rows - 1, columns - 1));
    writeln!(io, "{}", if is_reachable(maze, start, goal) { "Yes" } else { "No" });
}

fn read_cell(io: &mut Io, maze: &Grid<u8>, n: usize) -> usize {
    input! {
        from io.tokens(),
        row: with int("a row", 0..=n - 1),
        column: with int("a column", 0..=n - 1),
    }
    maze.cell(row, column)
}

fn answer_acwing(io: &mut Io) {
    io.assume_format("AcWing");
    input! { from io.tokens(), cases: with case_count() }
    for _ in 0..cases {
        input! { from io.tokens(), n: with side("a side"), maze: with marks(n, n, ".#") }
        let (start, goal) = (read_cell(io, &maze, n), read_cell(io, &maze, n));
        writeln!(io, "{}", if is_reachable(maze, start, goal) { "YES" } else { "NO" });
    }
}

fn main() {
    flags::check();
    io::run(|io| if is_luogu(io) { answer_luogu(io) } else { answer_acwing(io) });
}
