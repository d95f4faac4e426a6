//! # Circuit Repair (电路维修)
//!
//! **Task.** Each tile carries a wire along one diagonal, and turning it switches to the other.
//! Find the fewest turns that connect the board's top-left corner to its bottom-right corner.
//!
//! **Format.** A case count, then for each case `rows columns` and rows of `/` and `\`. Luogu has
//! one case and no count. Prints the number of turns or `NO SOLUTION`, a line a case.
//!
//! **Limits.** Up to 5 cases, with sides from 1 to 500. The binary takes any number of cases, and
//! sides up to 4,096.
//!
//! **Idea.** The corners are the vertices. Crossing a tile costs 0 along its wire and 1 against it.
//! 0-1 BFS puts a corner reached for free at the front of a deque, and any other at the back. The
//! deque then stays in order of distance, as Dijkstra's heap would.
//!
//! **Cost.** Linear in the tiles: a corner is pushed at most twice.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{marks, side};
use classic_search::io::{self, Io};
use classic_search::read::case_count;
use proconio::input;
use std::collections::VecDeque;

/// A step from the corner (r, c) crosses one of the four tiles round it. The tile (r, c) lies to
/// the lower right of the corner (r, c), so the two kinds of place have different offsets:
///
/// ```text
///   (r-1, c-1) +-----------+-----------+ (r-1, c+1)
///              |   tile    |   tile    |
///              | r-1, c-1  |  r-1, c   |
///              |  needs \  |  needs /  |
///              +-------- (r, c) -------+
///              |   tile    |   tile    |
///              |  r, c-1   |   r, c    |
///              |  needs /  |  needs \  |
///   (r+1, c-1) +-----------+-----------+ (r+1, c+1)
/// ```
const TO_CORNER: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const TO_TILE: [(i32, i32); 4] = [(-1, -1), (-1, 0), (0, -1), (0, 0)];
const NEEDED: [u8; 4] = [b'\\', b'/', b'/', b'\\'];

fn fewest_turns(tiles: &[Vec<u8>]) -> Option<u32> {
    // Given: tiles
    let (rows, columns) = (tiles.len(), tiles[0].len());
    // Cut, feasibility: a diagonal step keeps row + column even.
    if (rows + columns) % 2 == 1 {
        return None;
    }
    let mut fewest = vec![vec![u32::MAX; columns + 1]; rows + 1];
    fewest[0][0] = 0;
    // Push: (0, 0, 0)
    let mut deque = VecDeque::from([(0, 0, 0)]);
    while let Some((turns, row, column)) = deque.pop_front() {
        // The corner was pushed again with fewer turns, and that copy has closed it.
        if turns > fewest[row][column] {
            // Show: (turns, row, column)
            continue;
        }
        // Visit: (turns, row, column)
        if (row, column) == (rows, columns) {
            // Found: turns
            return Some(turns);
        }
        for way in 0..4 {
            let (r, c) = (row as i32 + TO_CORNER[way].0, column as i32 + TO_CORNER[way].1);
            if r < 0 || r > rows as i32 || c < 0 || c > columns as i32 {
                continue;
            }
            let (r, c) = (r as usize, c as usize);
            let (tile_row, tile_column) =
                (row as i32 + TO_TILE[way].0, column as i32 + TO_TILE[way].1);
            let is_free = tiles[tile_row as usize][tile_column as usize] == NEEDED[way];
            let total = turns + u32::from(!is_free);
            if total < fewest[r][c] {
                fewest[r][c] = total;
                if is_free {
                    // Push: (total, r, c)
                    deque.push_front((total, r, c));
                } else {
                    // Push: (total, r, c)
                    deque.push_back((total, r, c));
                }
            }
        }
    }
    None
}

fn answer_case(io: &mut Io) {
    input! {
        from io.tokens(),
        rows: with side("a row count"),
        columns: with side("a column count"),
        board: with marks(rows, columns, "/\\"),
    }
    match fewest_turns(&board.to_rows()) {
        Some(turns) => writeln!(io, "{turns}"),
        None => writeln!(io, "NO SOLUTION"),
    }
}

fn main() {
    flags::check();
    io::run(|io| {
        let line = io.peek_line();
        if line.len() == 2 || line.len() > 2 && line[2].starts_with(['/', '\\']) {
            io.assume_format("Luogu P4667");
            answer_case(io);
        } else {
            io.assume_format("AcWing");
            input! { from io.tokens(), cases: with case_count() }
            (0..cases).for_each(|_| answer_case(io));
        }
    });
}
