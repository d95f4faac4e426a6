//! # Magic Squares (魔板)
//!
//! - Technique: BFS over states
//! - Judges: AcWing 1107, Luogu P2730
//!
//! **Task.** A 2×4 board starts as `1 2 3 4` over `8 7 6 5`. Move A swaps the rows, B carries the
//! right column round to the left, and C turns the middle four tiles clockwise. Find the shortest
//! way to a target, and among those the first in alphabetical order.
//!
//! **Format.** The target: tiles 1 to 8, clockwise from the top left. Prints the number of moves,
//! then the letters if there are any.
//!
//! **Idea.** Each board is a vertex and each move an edge. A board packs into eight octal digits,
//! so a move is a few shifts, and the boards seen so far fit a flat bit set.
//!
//! **Why it is sound.** The queue starts in order of length, then of the alphabet, and trying A, B,
//! C in turn keeps it so. The first route to reach a board is therefore the one wanted.
//!
//! **Cost.** At most 8! = 40,320 boards, all reachable, with three moves each.
//!
//! **Trap.** The bottom row is given right to left. The moves lead to the target, not from it.

use classic_search::io;
use classic_search::read::{distinct, int};
use proconio::input;

/// An octal digit for each tile, less one: the top row, then the bottom row, both left to right.
type Board = u32;

const START: Board = 0o0123_7654;
const BOARDS: usize = 40_320;

/// The results of moves A, B and C.
fn moves(board: Board) -> [Board; 3] {
    let swapped = board >> 12 | (board & 0o0000_7777) << 12;
    let carried = (board & 0o7770_7770) >> 3 | (board & 0o0007_0007) << 9;
    let turned = board & 0o7007_7007
        | (board & 0o0700_0000) >> 3
        | (board & 0o0070_0000) >> 12
        | (board & 0o0000_0070) << 3
        | (board & 0o0000_0700) << 12;
    [swapped, carried, turned]
}

#[derive(Clone, Copy)]
struct Visit {
    board: Board,
    /// Where in the queue the board before it stands, and the move from there.
    parent: u16,
    letter: u8,
}

fn shortest_route(target: Board) -> String {
    // Seven tiles settle the eighth, so 21 bits name a board.
    let mut seen = vec![0u64; (1 << 21) / 64];
    let mut is_new = |board: Board| {
        let (word, bit) = (&mut seen[board as usize >> 9], 1 << (board >> 3 & 63));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    is_new(START);

    // Every move is written past the end of the queue, which grows over it only if the board is
    // new. That spares the CPU a branch it cannot predict.
    let mut queue = vec![Visit { board: START, parent: 0, letter: 0 }; BOARDS + 1];
    let (mut head, mut end) = (0, 1);
    while queue[head].board != target {
        for (&board, letter) in moves(queue[head].board).iter().zip(b'A'..) {
            queue[end] = Visit { board, parent: head as u16, letter };
            end += usize::from(is_new(board));
        }
        head += 1;
    }

    let mut route = String::new();
    while head != 0 {
        route.insert(0, queue[head].letter.into());
        head = queue[head].parent.into();
    }
    route
}

fn main() {
    io::run(|io| {
        input! { from io.tokens(), mut tiles: with distinct(8, "tile", int("a tile", 1..=8)) }
        tiles[4..].reverse();
        let route = shortest_route(tiles.iter().fold(0, |board, tile| board << 3 | (tile - 1)));
        writeln!(io, "{}", route.len());
        if !route.is_empty() {
            writeln!(io, "{route}");
        }
    });
}
