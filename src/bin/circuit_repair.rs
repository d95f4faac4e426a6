//! # Circuit Repair (电路维修)
//!
//! - Technique: 0-1 BFS
//! - Judges: AcWing 175, Luogu P4667, Baekjoon 2423
//!
//! **Task.** Each tile carries a wire along one diagonal, and turning it switches to the other.
//! Find the fewest turns that connect the board's top-left corner to its bottom-right corner.
//!
//! **Format.** A case count, then for each case `rows columns`, each at most 4,096, and rows of `/`
//! and `\`. A first line with two numbers starts a single case (Luogu). Prints the number of turns
//! or `NO SOLUTION`, a line a case.
//!
//! **Idea.** Corners are vertices. Crossing a tile costs 0 along its wire and 1 against it. The
//! deque of a 0-1 BFS only ever holds two distances, so it is kept as two levels. First follow
//! every free move, which adds to this level. Then make one turn from each of its corners to get
//! the next.
//!
//! **Why it is sound.** No turn is made until the free moves are exhausted, so a corner is first
//! reached at its true distance. A diagonal step keeps row + column even, so an odd goal has no
//! solution, and every even one has.
//!
//! **Cost.** Linear in the tiles.
//!
//! **Trap.** With a single deque, a corner that waits at the back can still be reached for free, so
//! it must not be closed when it is first pushed.

use classic_search::grid::{Frontier, Grid, marks, side};
use classic_search::io::{self, Io};
use classic_search::read::case_count;
use proconio::input;
use std::mem;

/// A corner has the index of the tile to its lower right.
fn fewest_turns(board: &Grid<u8>, rows: usize, columns: usize) -> Option<u32> {
    if (rows + columns) % 2 == 1 {
        return None;
    }
    let mut unseen = Grid::new(rows, columns, false);
    for row in 0..=rows {
        unseen[board.cell(row, 0)..=board.cell(row, columns)].fill(true);
    }
    let stride = board.stride();
    let diagonals = |corner: usize| {
        [corner - stride - 1, corner - stride + 1, corner + stride - 1, corner + stride + 1]
    };
    let (start, goal) = (board.cell(0, 0), board.cell(rows, columns));
    let (mut level, mut expanded) = (Frontier::default(), Frontier::default());
    unseen[start] = false;
    level.push(start);
    let mut turns = 0;
    loop {
        while let Some(corner) = level.pop() {
            let tiles = [corner - stride - 1, corner - stride, corner - 1, corner];
            let mut can_turn = false;
            for ((&next, tile), &wire) in diagonals(corner).iter().zip(tiles).zip(br"\//\") {
                let is_free = unseen[next] & (board[tile] == wire);
                unseen[next] ^= is_free;
                can_turn |= unseen[next];
                level.push_if(is_free, next);
            }
            expanded.push_if(can_turn, corner);
        }
        if !unseen[goal] {
            return Some(turns);
        }
        turns += 1;
        while let Some(corner) = expanded.pop() {
            for next in diagonals(corner) {
                level.push_if(mem::replace(&mut unseen[next], false), next);
            }
        }
    }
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
