//! # The Chivalrous Cow (武士风度的牛)
//!
//! **Task.** A cow jumps like a chess knight, over obstacles but never onto one. Find the fewest
//! jumps that take her to the hay.
//!
//! **Format.** `columns rows`, then the rows: one `K` (the cow), one `H` (the hay), `*` for an
//! obstacle and `.` for grass. Prints the number of jumps.
//!
//! **Limits.** Sides from 1 to 150, and the hay is in reach. The binary takes sides up to 4,096.
//!
//! **Idea.** BFS. The queue holds cells in order of their jumps, so the first landing on a cell is
//! the earliest, and no later one is needed.
//!
//! **Cost.** Linear in the cells.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, marks, side};
use classic_search::io::{self, no_answer, reject};
use proconio::input;
use std::collections::VecDeque;

const OBSTACLE: u8 = b'*';

/// How far down a jump goes, and how far to the right.
const JUMPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A row and a column.
type Cell = (usize, usize);

fn fewest_jumps(map: &[Vec<u8>], cow: Cell, hay: Cell) -> Option<usize> {
    // Given: map
    let (rows, columns) = (map.len() as i32, map[0].len() as i32);
    let mut seen = vec![vec![false; map[0].len()]; map.len()];
    seen[cow.0][cow.1] = true;
    // Push: (0, cow.0, cow.1)
    let mut queue = VecDeque::from([(cow, 0)]);
    while let Some(((row, column), jumps)) = queue.pop_front() {
        // Visit: (jumps, row, column)
        if (row, column) == hay {
            // Found: jumps
            return Some(jumps);
        }
        for (down, right) in JUMPS {
            let (r, c) = (row as i32 + down, column as i32 + right);
            if r < 0 || r >= rows || c < 0 || c >= columns {
                continue;
            }
            let (r, c) = (r as usize, c as usize);
            if map[r][c] != OBSTACLE && !seen[r][c] {
                seen[r][c] = true;
                // Push: (jumps + 1, r, c)
                queue.push_back(((r, c), jumps + 1));
            }
        }
    }
    None
}

/// The one cell that holds `mark`.
fn find(map: &Grid<u8>, mark: char) -> Cell {
    let cells: Vec<usize> = (0..map.len()).filter(|&cell| map[cell] == mark as u8).collect();
    if cells.len() != 1 {
        reject(format!("expected one `{mark}` on the map, found {}", cells.len()));
    }
    map.place(cells[0])
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            columns: with side("a column count"),
            rows: with side("a row count"),
            map: with marks(rows, columns, ".*KH"),
        }
        match fewest_jumps(&map.to_rows(), find(&map, 'K'), find(&map, 'H')) {
            Some(jumps) => writeln!(io, "{jumps}"),
            None => no_answer("no route leads from the cow to the hay"),
        }
    });
}
