//! # Eight Puzzle (八数码)
//!
//! **Task.** Slide the tiles of a 3×3 board into the order `1 2 3 4 5 6 7 8 x` in the fewest moves.
//! A move is named for the way the gap `x` travels: `u`, `d`, `l` or `r`.
//!
//! **Format.** Nine marks, row by row. The gap tells the formats apart.
//!
//! | Gap | Judge | Boards | Goal | Prints |
//! |---|---|---|---|---|
//! | `x` or `X` | AcWing, POJ, HDU | Any number | `12345678x` | The letters, or `unsolvable` |
//! | `0`, with spaces | AOJ | One | `123456780` | The number of moves |
//! | `0`, in one token | Luogu | One | `123804765` | The number of moves |
//!
//! A solved board gives an empty line of letters.
//!
//! **Limits.** One board (HDU: several). On AOJ and Luogu it can always be solved.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, Io, no_answer, reject};
use classic_search::read::token;
use proconio::input;

/// The tiles row by row, with 0 for the gap.
type Board = [u8; 9];

const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const LUOGU_GOAL: Board = [1, 2, 3, 8, 0, 4, 7, 6, 5];

enum Format {
    AcWing,
    Aoj,
    Luogu,
}

/// The first token that has more than tiles in it holds the gap.
fn format_of(io: &mut Io) -> Format {
    match io.peek_for(1, |token| !token.chars().all(is_tile)).first() {
        Some(token) if token.contains(['x', 'X']) => Format::AcWing,
        Some(token) if token.contains('0') && token.len() == 9 => Format::Luogu,
        Some(token) if token.contains('0') => Format::Aoj,
        _ => Format::AcWing,
    }
}

fn is_tile(mark: char) -> bool {
    matches!(mark, '1'..='8')
}

/// `gap` is the mark that stands for the gap.
fn read_board(io: &mut Io, gap: char) -> Board {
    let what = if gap == 'x' { "a tile from 1 to 8 or `x`" } else { "a tile from 0 to 8" };
    let mut marks = String::new();
    while marks.len() < 9 {
        let more = token(what, |text| {
            let text = text.to_lowercase();
            text.chars().all(|mark| is_tile(mark) || mark == gap).then_some(text)
        });
        input! { from io.tokens(), more: with more }
        for mark in more.chars() {
            if marks.contains(mark) {
                reject(format!("tile {mark} is repeated"));
            }
            marks.push(mark);
        }
    }
    let digits = marks.replace(gap, "0").into_bytes();
    std::array::from_fn(|cell| digits[cell] - b'0')
}

/// Takes a board and a goal, and gives the letters of a shortest route.
type Search<'a> = &'a mut dyn FnMut(Board, Board) -> Option<String>;

fn answer_with_letters(io: &mut Io, shortest_route: Search) {
    while io.more_cases(&[]) {
        let route = shortest_route(read_board(io, 'x'), GOAL);
        writeln!(io, "{}", route.as_deref().unwrap_or("unsolvable"));
    }
}

fn answer_with_count(io: &mut Io, judge: &str, goal: Board, shortest_route: Search) {
    io.assume_format(judge);
    match shortest_route(read_board(io, '0'), goal) {
        Some(route) => writeln!(io, "{}", route.len()),
        None => no_answer("the board cannot be solved"),
    }
}

fn answer(search: Search) {
    io::run(|io| match format_of(io) {
        Format::AcWing => answer_with_letters(io, search),
        Format::Aoj => answer_with_count(io, "AOJ ALDS1_13_B", GOAL, search),
        Format::Luogu => answer_with_count(io, "Luogu P1379", LUOGU_GOAL, search),
    });
}

fn main() {
    if flags::classic() {
        answer(&mut classic::shortest_route);
    } else {
        let mut tables = strong::Tables::default();
        answer(&mut |board, goal| strong::shortest_route(board, goal, &mut tables));
    }
}
