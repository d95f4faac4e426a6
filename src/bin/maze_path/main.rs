//! # Maze Path (迷宫问题)
//!
//! **Task.** Print a shortest route from the top-left cell of a maze to the bottom-right one,
//! moving between open cells that share a side.
//!
//! **Format.** `n`, then n rows of `0` (open) and `1` (wall). Prints the route as `row column`, a
//! cell a line, counted from 0. Two other judges' formats are in `formats`.
//!
//! **Limits.** n from 1 to 1,000, and there is a route. The binary takes sides up to 4,096.
//!
//! **Idea.** BFS takes cells from its queue in order of distance, so it first reaches each by a
//! shortest route. Note for each cell the one that it was reached from. Start at the exit, and
//! those notes then lead from the entrance to the exit, in printing order.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

mod formats;

use classic_search::flags;
use classic_search::grid::Grid;
use classic_search::io::{self, no_answer};
use std::collections::VecDeque;

const OPEN: u8 = b'0';

/// The parent of a cell that has not been reached.
const UNSEEN: usize = usize::MAX;

/// Returns the cells of the route. A `Grid` (`src/grid.rs`) is one flat array with a border round
/// it, so a cell is one index. The border is not open, and so no step needs a bounds test.
fn shortest_route(maze: &Grid<u8>, entrance: usize, exit: usize) -> Option<Vec<usize>> {
    // Given: maze.to_rows()
    if maze[exit] != OPEN {
        return None;
    }
    let mut parents = vec![UNSEEN; maze.len()];
    parents[exit] = exit;
    // Push: maze.place(exit)
    let mut queue = VecDeque::from([exit]);
    while let Some(cell) = queue.pop_front() {
        // Visit: maze.place(cell)
        if cell == entrance {
            // Found: maze.place(cell)
            return Some(route_from(entrance, exit, &parents));
        }
        for next in maze.sides(cell) {
            if maze[next] == OPEN && parents[next] == UNSEEN {
                parents[next] = cell;
                // Push: maze.place(next)
                queue.push_back(next);
            }
        }
    }
    None
}

/// Each cell's parent is the cell that it was reached from, which is one step nearer to the exit.
fn route_from(mut cell: usize, exit: usize, parents: &[usize]) -> Vec<usize> {
    let mut route = vec![cell];
    while cell != exit {
        cell = parents[cell];
        route.push(cell);
    }
    route
}

fn main() {
    flags::check();
    io::run(|io| {
        let (maze, exit, [open, comma, close]) = formats::read_maze(io);
        let route = shortest_route(&maze, maze.cell(0, 0), exit).unwrap_or_else(|| {
            no_answer("no route leads from the top-left cell to the bottom-right one")
        });
        for cell in route {
            let (row, column) = maze.place(cell);
            writeln!(io, "{open}{row}{comma}{column}{close}");
        }
    });
}
