//! # Circuit Repair (电路维修)
//!
//! - Technique: 0-1 BFS
//! - Judges: AcWing 175, Luogu P4667, Baekjoon 2423
//!
//! **Task.** Each tile carries a wire along one diagonal, and turning it switches to the other. Find
//! the fewest turns that connect the board's top-left corner to its bottom-right corner.
//!
//! **Format.** A case count, then for each case `rows columns`, each at most 4,096, and rows of `/`
//! and `\`. A first line with two numbers starts a single case (Luogu). Prints the number of turns
//! or `NO SOLUTION`, a line a case.
//!
//! **Idea.** Corners are vertices. Crossing a tile costs 0 along its wire and 1 against it. The
//! deque of a 0-1 BFS only ever holds two distances, so its two halves are kept as two stacks: free
//! moves stay in this level, and turns go to the next.
//!
//! **Why it is sound.** A level is exhausted before the next begins, so a corner is first expanded
//! at its true distance. A diagonal step keeps row + column even, so an odd goal has no solution,
//! and every even one has.
//!
//! **Cost.** Linear in the tiles.
//!
//! **Trap.** A corner that waits in the next level can still be reached for free in this one, so it
//! must not be closed when it is first pushed.

use classic_search::grid::{Frontier, Grid, marks, side};
use classic_search::io::{self, Io};
use classic_search::read::case_count;
use proconio::input;

const UNSEEN: u16 = u16::MAX;

/// A corner has the index of the tile to its lower right.
fn fewest_turns(board: &Grid<u8>, rows: usize, columns: usize) -> Option<u16> {
    if (rows + columns) % 2 == 1 {
        return None;
    }
    // Corners off the board start at distance 0, so no move improves on them.
    let mut distances = Grid::new(rows, columns, 0);
    for row in 0..=rows {
        distances[board.cell(row, 0)..=board.cell(row, columns)].fill(UNSEEN);
    }
    let (start, goal) = (board.cell(0, 0), board.cell(rows, columns));
    let (mut level, mut next_level) = (Frontier::default(), Frontier::default());
    distances[start] = 0;
    level.push(start);
    let mut turns = 0;
    while distances[goal] > turns {
        while let Some(corner) = level.pop() {
            let (above, below) = (corner - board.stride(), corner + board.stride());
            for (next, tile, wire) in [
                (above - 1, above - 1, b'\\'),
                (above + 1, above, b'/'),
                (below - 1, corner - 1, b'/'),
                (below + 1, corner, b'\\'),
            ] {
                let is_free = board[tile] == wire;
                let (known, offered) = (distances[next], turns + u16::from(!is_free));
                distances[next] = known.min(offered);
                level.push_if((offered < known) & is_free, next);
                next_level.push_if((offered < known) & !is_free, next);
            }
        }
        turns += 1;
        // Corners that were reached for free in the meantime have been expanded already.
        while let Some(corner) = next_level.pop() {
            level.push_if(distances[corner] == turns, corner);
        }
    }
    Some(distances[goal])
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
    io::run(|io| {
        if io.peek_line().len() == 2 {
            answer_case(io);
        } else {
            input! { from io.tokens(), cases: with case_count() }
            (0..cases).for_each(|_| answer_case(io));
        }
    });
}
