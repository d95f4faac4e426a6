//! The classic search: A*. A board's g is the moves made to reach it, and its h an estimate of the
//! moves still needed. A heap hands out the board with the least f = g + h. Since h never
//! overestimates, when the goal comes out no shorter route to it can be left.
//!
//! **Cost.** At most the 181,440 boards that can be reached. That is quick for one board, and slow
//! for hundreds, as in `testdata/eight_puzzle/heavy_many.in`.

use super::{Board, LETTERS, is_odd, moves};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The rows and columns between the tiles and their homes.
fn manhattan(board: Board, homes: &[usize; 9]) -> usize {
    let distance = |cell: usize| {
        let home = homes[usize::from(board[cell])];
        (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)
    };
    (0..9).filter(|&cell| board[cell] != 0).map(distance).sum()
}

/// A board that waits in the heap. Fields are compared in order, and the heap hands out the
/// greatest: so the least f, and of those the greatest g, which is nearest to the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    f: Reverse<usize>,
    g: usize,
    board: Board,
}

fn waiting(board: Board, g: usize, homes: &[usize; 9]) -> Waiting {
    let h = manhattan(board, homes);
    let mut f = g;
    // Cut, estimate: a move takes one tile one step, so at least h more moves are needed.
    f += h;
    Waiting { f: Reverse(f), g, board }
}

/// The shortest way to a board that is known so far.
struct Way {
    g: usize,
    /// Its last move, and the board before that.
    last: Option<(char, Board)>,
}

pub fn shortest_route(start: Board, goal: Board) -> Option<String> {
    // Cut, feasibility: no move changes the parity.
    if is_odd(start) != is_odd(goal) {
        return None;
    }
    let mut homes = [0; 9];
    for (cell, &tile) in goal.iter().enumerate() {
        homes[usize::from(tile)] = cell;
    }
    let mut ways = FxHashMap::default();
    ways.insert(start, Way { g: 0, last: None });
    let mut heap = BinaryHeap::from([waiting(start, 0, &homes)]);
    loop {
        let here = heap.pop()?;
        // Visit: (here.f.0, here.g, here.board)
        if here.board == goal {
            break;
        }
        let gap = here.board.iter().position(|&tile| tile == 0)?;
        for (letter, cell) in moves(gap) {
            let (mut next, g) = (here.board, here.g + 1);
            next.swap(gap, cell);
            if ways.get(&next).map_or(true, |known| g < known.g) {
                ways.insert(next, Way { g, last: Some((LETTERS[letter], here.board)) });
                heap.push(waiting(next, g, &homes));
            }
        }
    }
    let (mut route, mut board) = (String::new(), goal);
    while let Some((letter, before)) = ways[&board].last {
        route.insert(0, letter);
        board = before;
    }
    Some(route)
}
