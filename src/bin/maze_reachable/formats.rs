//! Reads the mazes and prints the answers, in AcWing's format or in Luogu's.

use super::{BLOCKED, is_reachable};
use classic_search::grid::{Grid, marks, side};
use classic_search::io::{Io, reject};
use classic_search::read::{case_count, int};
use proconio::input;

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

pub fn answer_cases(io: &mut Io) {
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
}
