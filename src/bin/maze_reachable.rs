//! # Maze (迷宫)
//!
//! - Technique: DFS
//! - Judges: AcWing 1112, Luogu B3625, OpenJudge NOI 2.5/1792, YBT 1215
//!
//! **Task.** Decide whether one cell of a maze can be reached from another, moving between
//! open cells that share a side.
//!
//! **Format.** A case count. Each case is `n`, then n rows of `.` (open) and `#` (blocked), then
//! the row and column of the start and of the goal, counted from 0. Prints `YES` or `NO`, a line a
//! case. Luogu has `rows columns` on one line, then one maze and no number after it. It asks for a
//! way from the top-left cell to the bottom-right one, and wants `Yes` or `No`.
//!
//! **Limits.** Sides from 1 to 100. The binary takes up to 4,096.
//!
//! **Idea.** DFS that never unmarks. Whether a cell leads to the goal does not depend on how it was
//! reached, so a second visit could find nothing new. The stack is explicit, because a large maze
//! is too deep for recursion.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** The start or the goal may be blocked. That gives `NO`, even when they are one cell.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{marks, side};
use classic_search::io::{self, Io, reject};
use classic_search::read::{case_count, int};
use proconio::input;

const OPEN: u8 = b'.';
const BLOCKED: u8 = b'#';

type Maze = Vec<Vec<u8>>;

/// A row and a column.
type Place = (usize, usize);

fn is_reachable(mut maze: Maze, start: Place, goal: Place) -> bool {
    if maze[start.0][start.1] != OPEN {
        return false;
    }
    maze[start.0][start.1] = BLOCKED;
    let mut stack = vec![start];
    while let Some((row, column)) = stack.pop() {
        if (row, column) == goal {
            return true;
        }
        // A step before 0 wraps round to a huge index, so one test covers both edges.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row, left), (row + 1, column), (row, column + 1)] {
            if r < maze.len() && c < maze[r].len() && maze[r][c] == OPEN {
                maze[r][c] = BLOCKED;
                stack.push((r, c));
            }
        }
    }
    false
}

/// Reads rows up to the next number or the end of the input.
fn read_maze(io: &mut Io, columns: usize) -> Maze {
    let mut maze = Vec::new();
    while maze.len() < 4096 && io.peek().map_or(false, |next| !next.as_bytes()[0].is_ascii_digit())
    {
        input! { from io.tokens(), row: with marks(1, columns, ".#") }
        maze.push(row[row.row(0)].to_vec());
    }
    maze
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
    flags::check();
    io::run(|io| {
        let may_be_luogu = io.peek_line().len() > 1;
        io.assume_format("AcWing");
        input! { from io.tokens(), count: with case_count() }
        for case in 0..count {
            input! { from io.tokens(), n: with side("a side") }
            let maze = read_maze(io, n);
            let is_luogu = may_be_luogu && case == 0 && io.peek().is_none();
            if is_luogu {
                io.assume_format("Luogu B3625");
            }
            let rows = if is_luogu { count } else { n };
            if maze.len() != rows {
                reject(format!("expected {rows} rows, found {}", maze.len()));
            }
            if is_luogu {
                let answer =
                    if is_reachable(maze, (0, 0), (rows - 1, n - 1)) { "Yes" } else { "No" };
                return writeln!(io, "{answer}");
            }
            let (start, goal) = (read_place(io, n), read_place(io, n));
            writeln!(io, "{}", if is_reachable(maze, start, goal) { "YES" } else { "NO" });
        }
    });
}
