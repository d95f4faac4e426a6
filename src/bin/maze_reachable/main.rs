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
//! recursion, the explicit stack in `large` takes over.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

mod formats;
mod large;

use classic_search::grid::Grid;
use classic_search::{flags, io};

const OPEN: u8 = b'.';
const BLOCKED: u8 = b'#';

/// Whether a route leads from `cell` to `goal` through cells that have not been tried.
///
/// A `Grid` (`src/grid.rs`) is one flat array with a border round it, so a cell is one index. The
/// border is not open, and so no step needs a bounds test.
fn leads_to(maze: &mut Grid<u8>, cell: usize, goal: usize) -> bool {
    // Visit: maze.place(cell)
    if cell == goal {
        // Found: maze.place(cell)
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

fn is_reachable(mut maze: Grid<u8>, start: usize, goal: usize) -> bool {
    // Given: (maze.to_rows(), maze.place(start), maze.place(goal))
    let search = if maze.len() <= large::MOST_CALLS { leads_to } else { large::leads_to };
    maze[start] == OPEN && maze[goal] == OPEN && search(&mut maze, start, goal)
}

fn main() {
    flags::check();
    io::run(formats::answer_cases);
}
