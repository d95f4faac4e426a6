//! A solution gives the nine cells of a row, column or box nine different digits. So it is a
//! perfect matching of the cells with their candidates, and a board where some unit has none is
//! lost.
//!
//! This sees at once that five cells share four digits, which guessing learns only by trying all.

use super::board::Board;

pub fn all_units_match(board: &Board) -> bool {
    (0..9).all(|unit| {
        has_matching(board, |i| unit * 9 + i)
            && has_matching(board, |i| i * 9 + unit)
            && has_matching(board, |i| unit / 3 * 27 + unit % 3 * 3 + i / 3 * 9 + i % 3)
    })
}

fn has_matching(board: &Board, cell: impl Fn(usize) -> usize) -> bool {
    let mut owners = [None; 9];
    (0..9).all(|i| find_digit(board, cell(i), &mut owners, &mut [false; 9]))
}

/// Kuhn's augmenting path: takes a digit that is free, or whose owner can find another.
fn find_digit(
    board: &Board,
    cell: usize,
    owners: &mut [Option<usize>; 9],
    asked: &mut [bool; 9],
) -> bool {
    for digit in board.candidates(cell) {
        if !std::mem::replace(&mut asked[digit], true)
            && owners[digit].map_or(true, |owner| find_digit(board, owner, owners, asked))
        {
            owners[digit] = Some(cell);
            return true;
        }
    }
    false
}
