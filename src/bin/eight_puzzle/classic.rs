//! The classic search: A*. A board's g is the moves made to reach it, and its h an estimate of the
//! moves still needed. A heap hands out the board with the least f = g + h. Since h never
//! overestimates, when the goal comes out no shorter route to it can be left.
//!
//! **Cost.** At most the 181,440 boards that can be reached. That is quick for one board, and slow
//! for hundreds, as in `testdata/eight_puzzle/heavy_many.in`.

use super::Board;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

const GAP: u8 = 0;

/// A move's letter, then how far down the gap goes, and how far to the right.
const MOVES: [(char, i32, i32); 4] = [('u', -1, 0), ('d', 1, 0), ('l', 0, -1), ('r', 0, 1)];

/// Whether an odd number of pairs of tiles is out of order. A move takes a tile past none or two
/// of the others, so it never changes this. Boards that agree in it can all reach one another.
fn is_odd(board: Board) -> bool {
    let mut pairs = 0;
    for later in 0..9 {
        for earlier in 0..later {
            if board[later] != GAP && board[earlier] > board[later] {
                pairs += 1;
            }
        }
    }
    pairs % 2 == 1
}

fn cell_of(tile: u8, board: Board) -> usize {
    board.iter().position(|&other| other == tile).expect("a board has every tile")
}

/// The rows and columns between the tiles and their homes, which are their cells in the goal.
fn manhattan(board: Board, goal: Board) -> usize {
    let mut total = 0;
    for tile in 1..9 {
        let (cell, home) = (cell_of(tile, board), cell_of(tile, goal));
        total += (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3);
    }
    total
}

/// A heap hands out its greatest entry, and these are compared field by field. So the least f comes
/// out first, and of those the greatest g, which is nearest to the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    f: Reverse<usize>,
    g: usize,
    board: Board,
}

fn waiting(board: Board, g: usize, goal: Board) -> Waiting {
    // Cut, estimate: a move takes one tile one step, so at least h more moves are needed.
    // Without it: let h = 0;
    let h = manhattan(board, goal);
    // Push: (g + h, g, board)
    Waiting { f: Reverse(g + h), g, board }
}

/// The shortest way to a board that is known so far: its moves, the last one, and the board before.
struct Way {
    g: usize,
    letter: char,
    before: Board,
}

pub fn shortest_route(start: Board, goal: Board) -> Option<String> {
    // Given: (start, goal)
    // Cut, feasibility: no move changes the parity.
    if is_odd(start) != is_odd(goal) {
        return None;
    }
    let mut ways = HashMap::new();
    ways.insert(start, Way { g: 0, letter: '-', before: start });
    let mut heap = BinaryHeap::from([waiting(start, 0, goal)]);
    while let Some(here) = heap.pop() {
        // Visit: (here.f.0, here.g, here.board)
        if here.board == goal {
            // Found: here.g
            return Some(route_to(goal, start, &ways));
        }
        let gap = cell_of(GAP, here.board);
        for (letter, down, right) in MOVES {
            let (r, c) = (gap as i32 / 3 + down, gap as i32 % 3 + right);
            if !(0..3).contains(&r) || !(0..3).contains(&c) {
                continue;
            }
            let mut next = here.board;
            next.swap(gap, (r * 3 + c) as usize);
            if !ways.contains_key(&next) || here.g + 1 < ways[&next].g {
                ways.insert(next, Way { g: here.g + 1, letter, before: here.board });
                heap.push(waiting(next, here.g + 1, goal));
            }
        }
    }
    None
}

fn route_to(mut board: Board, start: Board, ways: &HashMap<Board, Way>) -> String {
    let mut route = String::new();
    while board != start {
        route.insert(0, ways[&board].letter);
        board = ways[&board].before;
    }
    route
}
