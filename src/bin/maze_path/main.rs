//! # Maze Path (迷宫问题)
//!
//! - Technique: Shortest path by BFS
//! - Judges: AcWing 1076, Nowcoder HJ43, POJ 3984, OpenJudge NOI 2.5/7084, YBT 1255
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
use classic_search::io::{self, reject};
use std::collections::VecDeque;

const OPEN: u8 = b'0';

/// How far down a step goes, and how far to the right.
const STEPS: [(i32, i32); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];

/// The row and column of each cell on it.
fn shortest_route(maze: &[Vec<u8>]) -> Option<Vec<(usize, usize)>> {
    let (rows, columns) = (maze.len() as i32, maze[0].len() as i32);
    let exit = (maze.len() - 1, maze[0].len() - 1);
    if maze[exit.0][exit.1] != OPEN {
        return None;
    }
    // The cell that each was reached from. Small numbers keep the table small.
    let mut parents: Vec<Vec<Option<(u16, u16)>>> = vec![vec![None; maze[0].len()]; maze.len()];
    parents[exit.0][exit.1] = Some((exit.0 as u16, exit.1 as u16));
    let mut queue = VecDeque::from([exit]);
    while let Some((row, column)) = queue.pop_front() {
        // Visit: (row, column)
        if (row, column) == (0, 0) {
            break;
        }
        for (down, right) in STEPS {
            let (r, c) = (row as i32 + down, column as i32 + right);
            if r < 0 || r >= rows || c < 0 || c >= columns {
                continue;
            }
            let (r, c) = (r as usize, c as usize);
            if maze[r][c] == OPEN && parents[r][c].is_none() {
                parents[r][c] = Some((row as u16, column as u16));
                queue.push_back((r, c));
            }
        }
    }
    let mut cell = (0, 0);
    let mut route = vec![cell];
    while cell != exit {
        let (row, column) = parents[cell.0][cell.1]?;
        cell = (usize::from(row), usize::from(column));
        route.push(cell);
    }
    Some(route)
}

fn main() {
    flags::check();
    io::run(|io| {
        let (maze, [open, comma, close]) = formats::read_maze(io);
        let route = shortest_route(&maze).unwrap_or_else(|| {
            reject("no route leads from the top-left cell to the bottom-right one")
        });
        for (row, column) in route {
            writeln!(io, "{open}{row}{comma}{column}{close}");
        }
    });
}
