//! # Circuit Repair (电路维修)
//!
//! - Technique: 0-1 BFS
//! - Judges: AcWing 175, Luogu P4667, Luogu P2243, LOJ 2632, YBT 1448, CH 2601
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
//!
//! **Trap.** A corner that waits at the back can still be reached for free, so it must not be
//! closed when it is first pushed. A board with no solution must still be read.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, OUTSIDE, marks, side};
use classic_search::io::{self, Io};
use classic_search::read::case_count;
use proconio::input;
use std::collections::VecDeque;

/// A corner has the index of the tile to its lower right.
fn fewest_turns(board: &Grid<u8>, rows: usize, columns: usize) -> Option<u32> {
    // Cut, feasibility: a diagonal step keeps row + column even.
    if (rows + columns) % 2 == 1 {
        return None;
    }
    let (start, goal, down) = (board.cell(0, 0), board.cell(rows, columns), board.stride());
    let mut distances = vec![u32::MAX; board.len()];
    distances[start] = 0;
    let mut deque = VecDeque::from([start]);
    while let Some(corner) = deque.pop_front() {
        if corner == goal {
            return Some(distances[goal]);
        }
        // The corner that a step leads to, the tile that it crosses, and the wire that it needs.
        for (next, tile, wire) in [
            (corner - down - 1, corner - down - 1, b'\\'),
            (corner - down + 1, corner - down, b'/'),
            (corner + down - 1, corner - 1, b'/'),
            (corner + down + 1, corner, b'\\'),
        ] {
            let is_free = board[tile] == wire;
            let distance = distances[corner] + u32::from(!is_free);
            if board[tile] != OUTSIDE && distance < distances[next] {
                distances[next] = distance;
                if is_free {
                    deque.push_front(next);
                } else {
                    deque.push_back(next);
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
    match fewest_turns(&board, rows, columns) {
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
