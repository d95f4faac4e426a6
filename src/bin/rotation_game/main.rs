//! # The Rotation Game (回转游戏)
//!
//! - Technique: IDA*
//! - Judges: AcWing 181, POJ 2286, HDU 1667, OpenJudge 2286, UVa 1343
//!
//! **Task.** The board below holds eight each of 1, 2 and 3. A move shifts a line one place towards
//! its letter, and wraps round. Make the eight cells round the hole equal in the fewest moves, and
//! among those take the first sequence in alphabetical order.
//!
//! ```text
//!           A     B
//!           0     1
//!           2     3
//! H   4  5  6  7  8  9 10   C
//!          11    12
//! G  13 14 15 16 17 18 19   D
//!          20    21
//!          22    23
//!           F     E
//! ```
//!
//! **Format.** Cases of 24 values, until `0` or the end of input. Prints two lines a case: the
//! letters or `No moves needed`, then the value in the centre.
//!
//! **Idea.** To gather one value, the other two need not be told apart, so a state is a 24-bit set.
//! Search each value depth first with 0 moves allowed, then 1, and so on, and turn back when the
//! estimate exceeds the moves left. The estimate is the exact distance near the goal (`board.rs`).
//!
//! **Why it is sound.** A set beyond the table's radius is at least one move further, so the
//! estimate never overestimates. Moves are tried from A to H, so the first sequence found is the
//! first in order. It never undoes its last move, as it is shortest. Moves of parallel lines
//! commute, so it has them in alphabetical order.
//!
//! **Cost.** One table, built once. No set is over 14 moves from the goal, so only the first few
//! moves are searched blind.
//!
//! **Trap.** The first sequence in order may gather any of the three values. The centre's value is
//! printed even when no move is needed.

mod board;

use board::{Board, Cells};
use classic_search::bits::ones;
use classic_search::io::{self, reject};
use classic_search::read::{int, list};
use itertools::Itertools;
use proconio::input;

/// For each move from A to H, a bit for each move worth making next: neither its inverse, nor an
/// earlier letter on a parallel line. A is the lowest bit.
const MAY_FOLLOW: [u8; 8] = [
    0b1101_1111,
    0b1110_1110,
    0b0111_1111,
    0b1011_1011,
    0b1111_1100,
    0b1110_1100,
    0b1111_0011,
    0b1011_0011,
];

/// The first sequence that gathers `cells` in exactly `moves` moves, and starts with one of
/// `first`.
fn gather(board: &Board, cells: Cells, moves: u8, first: u8) -> Option<String> {
    if moves == 0 {
        return Some(String::new());
    }
    let results = board.moves(cells);
    let promising = |way: usize| u8::from(board.estimate(results[way]) < moves) << way;
    let ways = (0..8).fold(0, |ways, way| ways | promising(way)) & first;
    ones(ways.into()).find_map(|way| {
        let mut route = gather(board, results[way], moves - 1, MAY_FOLLOW[way])?;
        route.insert(0, char::from(b'A' + way as u8));
        Some(route)
    })
}

/// The sequence, and the value that it gathers.
fn best_route(board: &Board, places: [Cells; 3]) -> (String, u8) {
    let within = |moves: u8| {
        let near = places.iter().zip(1..).filter(|pair| board.estimate(*pair.0) <= moves);
        near.filter_map(|(&cells, value)| Some((gather(board, cells, moves, u8::MAX)?, value)))
            .min()
    };
    (0..).find_map(within).expect("every set can be gathered")
}

fn main() {
    io::run(|io| {
        let board = Board::new();
        while io.more_cases(&["0"]) {
            input! { from io.tokens(), values: with list(24, int("a value", 1..=3)) }
            let places = [1, 2, 3].map(|wanted: u8| {
                let cells: Cells =
                    values.iter().positions(|&value| value == wanted).map(|cell| 1 << cell).sum();
                if cells.count_ones() != 8 {
                    reject(format!("expected eight {wanted}s, found {}", cells.count_ones()));
                }
                cells
            });
            let (route, value) = best_route(&board, places);
            writeln!(io, "{}\n{value}", if route.is_empty() { "No moves needed" } else { &route });
        }
    });
}
