//! # Maze Path (迷宫问题)
//!
//! - Technique: Shortest path by BFS
//! - Judges: AcWing 1076, Nowcoder HJ43, POJ 3984, OpenJudge NOI 2.5/7084, YBT 1255
//!
//! **Task.** Print a shortest route from the top-left cell of a maze to the bottom-right one,
//! moving between open cells that share a side.
//!
//! **Format.** A size line, then rows of `0` (open) and `1` (wall). The route is printed a cell a
//! line, counted from 0, in the style that goes with the first line:
//!
//! | First line | Judge | A cell |
//! |---|---|---|
//! | `n` | AcWing | `r c` |
//! | `rows columns` | Nowcoder | `(r,c)` |
//! | The first row of a 5×5 maze | POJ, YBT | `(r, c)` |
//!
//! **Limits.** n from 1 to 1,000, and there is a route. The binary takes sides up to 4,096.
//!
//! **Idea.** BFS takes cells from its queue in order of distance, so it first reaches each by a
//! shortest route. Note for each cell the one that it was reached from. Start at the exit, and
//! those notes then lead from the entrance to the exit, in printing order.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** A route can cover half the maze, too long to print by recursion. For n = 1 it is
//! `0 0`.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, side, spaced_marks};
use classic_search::io::{self, Io, reject};
use proconio::input;
use std::collections::VecDeque;

const OPEN: u8 = b'0';
const WALL: u8 = b'1';

fn shortest_route(mut maze: Grid<u8>, entrance: usize, exit: usize) -> Option<Vec<usize>> {
    if maze[exit] != OPEN {
        return None;
    }
    let mut reached_from = vec![0u32; maze.len()];
    let mut queue = VecDeque::from([exit]);
    maze[exit] = WALL;
    loop {
        let cell = queue.pop_front()?;
        if cell == entrance {
            break;
        }
        for next in maze.sides(cell) {
            if maze[next] == OPEN {
                maze[next] = WALL;
                reached_from[next] = cell as u32;
                queue.push_back(next);
            }
        }
    }
    let (mut route, mut cell) = (vec![entrance], entrance);
    while cell != exit {
        cell = reached_from[cell] as usize;
        route.push(cell);
    }
    Some(route)
}

/// Returns the rows, the columns, and what is printed before, inside and after a cell.
fn read_size(io: &mut Io) -> (usize, usize, [&'static str; 3]) {
    match io.peek_line()[..] {
        ["0", ..] | ["1", _, _, _, _] => {
            io.assume_format("POJ 3984");
            (5, 5, ["(", ", ", ")"])
        }
        [_, columns] if columns != "0" => {
            io.assume_format("Nowcoder HJ43");
            input! {
                from io.tokens(),
                rows: with side("a row count"),
                columns: with side("a column count"),
            }
            (rows, columns, ["(", ",", ")"])
        }
        _ => {
            io.assume_format("AcWing");
            input! { from io.tokens(), n: with side("a side") }
            (n, n, ["", " ", ""])
        }
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        let (rows, columns, [open, comma, close]) = read_size(io);
        input! { from io.tokens(), maze: with spaced_marks(rows, columns, "01") }
        let (entrance, exit) = (maze.cell(0, 0), maze.cell(rows - 1, columns - 1));
        let stride = maze.stride();
        let route = shortest_route(maze, entrance, exit).unwrap_or_else(|| {
            reject("no route leads from the top-left cell to the bottom-right one")
        });
        for cell in route {
            let (row, column) = ((cell - entrance) / stride, (cell - entrance) % stride);
            writeln!(io, "{open}{row}{comma}{column}{close}");
        }
    });
}
