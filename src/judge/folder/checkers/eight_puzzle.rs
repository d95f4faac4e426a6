//! Replays the moves.

use super::{as_short, line_by_line, number, tokens};
use crate::text::{Words, tr};
use itertools::Itertools;

pub type Board = [u8; 9];

pub const SOLVED: Board = *b"12345678x";

pub fn slide(mut board: Board, letter: char) -> Option<Board> {
    let gap = board.iter().position(|&tile| tile == b'x')?;
    let cell = match letter {
        'u' if gap >= 3 => gap - 3,
        'd' if gap < 6 => gap + 3,
        'l' if gap % 3 > 0 => gap - 1,
        'r' if gap % 3 < 2 => gap + 1,
        _ => return None,
    };
    board.swap(gap, cell);
    Some(board)
}

/// Takes any moves that solve the boards, however many.
pub fn check_moves(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let tiles = tokens(input).join("").replace(['X', '0'], "x");
    let boards = tiles.as_bytes().as_chunks().0.iter().copied();
    line_by_line(boards, expected, output, |mut board, expected, found| {
        // A board with `0` for its gap is answered with a count.
        if number(expected).is_some() || expected == "unsolvable" || found == "unsolvable" {
            let reason = || {
                tr!(
                    "expected `{expected}`, found `{found:.40}`",
                    "应为 `{expected}`，实际是 `{found:.40}`"
                )
            };
            return if found == expected { Ok(()) } else { Err(reason()) };
        }
        for (letter, number) in found.chars().zip(1..) {
            let reason = || {
                tr!("move {number}, `{letter}`, cannot be made", "第 {number} 步 `{letter}` 走不了")
            };
            board = slide(board, letter).ok_or_else(reason)?;
        }
        match board {
            SOLVED => Ok(()),
            _ => Err(tr!(
                "the moves end at `{}`",
                "走完之后的局面是 `{}`",
                board.map(char::from).iter().join(" ")
            )),
        }
    })
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    check_moves(input, expected, output)?;
    line_by_line(output.lines(), expected, output, |_, expected, found| {
        as_short(found.len(), expected.len(), Words("moves", "步"))
    })
}
