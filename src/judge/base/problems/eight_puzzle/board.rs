//! The moves, and how far every board is from a goal.

use super::ball;
pub use problem_folder::checkers::eight_puzzle::{Board, SOLVED, slide};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Luogu's goal has the tiles in a ring round the gap.
pub const RING: Board = *b"1238x4765";

/// The moves needed, for each board that can reach a goal.
pub type Distances = FxHashMap<Board, usize>;

pub static DISTANCES: LazyLock<Distances> = LazyLock::new(|| distances(SOLVED));

pub static TO_RING: LazyLock<Distances> = LazyLock::new(|| distances(RING));

fn distances(goal: Board) -> Distances {
    ball(goal, usize::MAX, |board| moves(board).map(|(_, next)| next))
}

pub fn moves(board: Board) -> impl Iterator<Item = (char, Board)> {
    "udlr".chars().filter_map(move |letter| Some((letter, slide(board, letter)?)))
}

pub fn route(mut board: Board) -> Option<String> {
    let mut letters = String::new();
    for left in (0..*DISTANCES.get(&board)?).rev() {
        let (letter, next) = moves(board).find(|(_, next)| DISTANCES[next] == left)?;
        letters.push(letter);
        board = next;
    }
    Some(letters)
}
