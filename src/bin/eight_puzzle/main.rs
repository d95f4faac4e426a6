//! # Eight Puzzle (八数码)
//!
//! - Technique: A*
//! - Judges: AcWing 179, Luogu P1379, AOJ ALDS1_13_B, POJ 1077, OpenJudge 1077, HDU 1043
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

/// `gaps` are the marks that may stand for the gap.
fn read_board(io: &mut Io, gaps: &str) -> (Board, Format) {
    let is_mark = |mark: char| matches!(mark, '1'..='8') || gaps.contains(mark);
    let (mut marks, mut tokens) = (String::new(), 0);
    while marks.len() < 9 {
        let more = token("a tile from 1 to 8 or `x`", |text| {
            text.chars().all(is_mark).then(|| text.to_lowercase())
        });
        input! { from io.tokens(), more: with more }
        for mark in more.chars() {
            if marks.contains(mark) || "0x".contains(mark) && marks.contains(['0', 'x']) {
                reject(format!("tile {mark} is repeated"));
            }
            marks.push(mark);
        }
        tokens += 1;
    }
    let format = match tokens {
        _ if marks.contains('x') => Format::AcWing,
        1 => Format::Luogu,
        _ => Format::Aoj,
    };
    let digits = marks.replace('x', "0").into_bytes();
    (std::array::from_fn(|cell| digits[cell] - b'0'), format)
}

/// `shortest_route` takes a board and a goal.
fn answer_boards(mut shortest_route: impl FnMut(Board, Board) -> Option<String>) {
    io::run(|io| {
        let mut gaps = "xX0";
        while io.more_cases(&[]) {
            let (board, format) = read_board(io, gaps);
            let (judge, goal) = match format {
                Format::Aoj => ("AOJ ALDS1_13_B", GOAL),
                Format::Luogu => ("Luogu P1379", LUOGU_GOAL),
                Format::AcWing => {
                    let route = shortest_route(board, GOAL);
                    writeln!(io, "{}", route.as_deref().unwrap_or("unsolvable"));
                    gaps = "xX";
                    continue;
                }
            };
            io.assume_format(judge);
            let route = shortest_route(board, goal)
                .unwrap_or_else(|| no_answer("the board cannot be solved"));
            return writeln!(io, "{}", route.len());
        }
    });
}

fn main() {
    if flags::classic() {
        answer_boards(classic::shortest_route);
    } else {
        let mut tables = strong::Tables::default();
        answer_boards(|board, goal| strong::shortest_route(board, goal, &mut tables));
    }
}
