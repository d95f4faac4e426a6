//! The classic search: A* with the Manhattan distance. A heap hands out the board with the least
//! moves made plus moves estimated. The estimate never overestimates, so when the goal comes out,
//! no shorter route to it can be left.
//!
//! **Cost.** At most the 181,440 boards that can be reached. That is quick for one board, and slow
//! for hundreds, as in `testdata/eight_puzzle/heavy_many.in`.

use super::{Board, LETTERS, is_odd, moves};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The rows and columns between the tiles and their homes. A move takes one tile one step.
fn manhattan(board: Board, homes: &[usize; 9]) -> usize {
    let distance = |cell: usize| {
        let home = homes[usize::from(board[cell])];
        (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)
    };
    (0..9).filter(|&cell| board[cell] != 0).map(distance).sum()
}

/// The shortest way to a board that is known so far.
struct Way {
    length: usize,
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
    ways.insert(start, Way { length: 0, last: None });
    let mut open = BinaryHeap::from([(Reverse(0), 0, start)]);
    loop {
        let (_, length, board) = open.pop()?;
        if board == goal {
            break;
        }
        let gap = board.iter().position(|&tile| tile == 0)?;
        for (letter, cell) in moves(gap) {
            let (mut next, length) = (board, length + 1);
            next.swap(gap, cell);
            if ways.get(&next).map_or(true, |known| length < known.length) {
                ways.insert(next, Way { length, last: Some((LETTERS[letter], board)) });
                open.push((Reverse(length + manhattan(next, &homes)), length, next));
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
