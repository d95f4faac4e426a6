//! # Maze (迷宫)
//!
//! - Technique: DFS
//! - Judges: AcWing 1112, Luogu B3625, OpenJudge NOI 2.5/1792, YBT 1215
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
//! how it was reached, so a second visit could find nothing new. In a maze that is too large for
//! recursion, an explicit stack takes over.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, marks, side};
use classic_search::io::{self, Io, reject};
use classic_search::read::{case_count, int};
use proconio::input;

const OPEN: u8 = b'.';
const BLOCKED: u8 = b'#';

/// Recursion takes a call for each cell on its way. This many fit in a stack of 1 MB.
const MOST_CALLS: usize = 5000;

/// Whether a route leads from `cell` to `goal` through cells that have not been tried.
fn leads_to(maze: &mut Grid<u8>, cell: usize, goal: usize) -> bool {
    // Visit: maze.place(cell)
    if cell == goal {
        return true;
    }
    maze[cell] = BLOCKED;
    for next in maze.sides(cell) {
        if maze[next] == OPEN && leads_to(maze, next, goal) {
            return true;
        }
    }
    false
}

/// The same search in the same order, with a stack of its own in place of the calls.
fn leads_to_on_a_stack(maze: &mut Grid<u8>, start: usize, goal: usize) -> bool {
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        // A deeper route has got here while this one waited.
        if maze[cell] == BLOCKED {
            continue;
        }
        // Visit: maze.place(cell)
        if cell == goal {
            return true;
        }
        maze[cell] = BLOCKED;
        // What goes on last comes off first.
        for &next in maze.sides(cell).iter().rev() {
            if maze[next] == OPEN {
                stack.push(next);
            }
        }
    }
    false
}

fn is_reachable(mut maze: Grid<u8>, start: usize, goal: usize) -> bool {
    let search = if maze.len() <= MOST_CALLS { leads_to } else { leads_to_on_a_stack };
    maze[start] == OPEN && maze[goal] == OPEN && search(&mut maze, start, goal)
}

fn read_cell(io: &mut Io, maze: &Grid<u8>, n: usize) -> usize {
    input! {
        from io.tokens(),
        row: with int("a row", 0..=n - 1),
        column: with int("a column", 0..=n - 1),
    }
    maze.cell(row, column)
}

fn answer_query(io: &mut Io, maze: Grid<u8>, n: usize) {
    let (start, goal) = (read_cell(io, &maze, n), read_cell(io, &maze, n));
    writeln!(io, "{}", if is_reachable(maze, start, goal) { "YES" } else { "NO" });
}

/// Answers the first maze of an input that opens with `count n` on one line, and returns how many
/// cases are left. The two are Luogu's rows and columns if no number follows the maze.
fn answer_first(io: &mut Io, count: usize) -> usize {
    input! { from io.tokens(), n: with side("a side") }
    let most_rows = count.clamp(n, 4096);
    let (mut maze, mut rows) = (Grid::new(most_rows, n, BLOCKED), 0);
    while rows < most_rows && io.peek().map_or(false, |next| next.starts_with(['.', '#'])) {
        input! { from io.tokens(), row: with marks(1, n, ".#") }
        let cells = maze.row(rows);
        maze[cells].copy_from_slice(&row[row.row(0)]);
        rows += 1;
    }
    let is_luogu = io.peek().is_none();
    let (judge, wanted) = if is_luogu { ("Luogu B3625", count) } else { ("AcWing", n) };
    io.assume_format(judge);
    if rows != wanted {
        reject(format!("expected {wanted} rows of `.` and `#`, found {rows}"));
    }
    if !is_luogu {
        answer_query(io, maze, n);
        return count - 1;
    }
    let (start, goal) = (maze.cell(0, 0), maze.cell(rows - 1, n - 1));
    writeln!(io, "{}", if is_reachable(maze, start, goal) { "Yes" } else { "No" });
    0
}

fn main() {
    flags::check();
    io::run(|io| {
        let may_be_luogu = io.peek_line().len() > 1;
        input! { from io.tokens(), mut cases: with case_count() }
        if may_be_luogu {
            cases = answer_first(io, cases);
        }
        io.assume_format("AcWing");
        for _ in 0..cases {
            input! { from io.tokens(), n: with side("a side"), maze: with marks(n, n, ".#") }
            answer_query(io, maze, n);
        }
    });
}
