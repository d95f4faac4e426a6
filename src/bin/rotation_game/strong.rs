//! The strong search: IDA* with a pattern database.
//!
//! The classic estimate is never over 5, so on `testdata/rotation_game/heavy_depth13.in` most of
//! the depth is searched blind. To gather one value, the other two need not be told apart, so a
//! state is a set of eight cells. A table holds the exact distance of every set near the goal
//! (`strong/board.rs`). Any other is at least one move further, so the estimate never
//! overestimates.
//!
//! **Cost.** One table, built once. No set is over 14 moves from the goal, so only the first few
//! moves are searched blind.

mod board;

use super::{CENTRE, LINES};
pub use board::Board;
use board::Cells;
use classic_search::bits::ones;
use itertools::Itertools;

/// For each move from A to H, a bit for each move worth making next: A is the lowest. A shortest
/// sequence never undoes its last move. Moves of parallel lines commute, so the first sequence in
/// alphabetical order has them in that order.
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
pub fn best_route(board: &Board, values: &[u8]) -> (String, u8) {
    let places: [Cells; 3] = [1, 2, 3].map(|wanted| {
        values.iter().positions(|&value| value == wanted).map(|cell| 1 << cell).sum()
    });
    let within = |moves: u8| {
        let near = places.iter().zip(1..).filter(|pair| board.estimate(*pair.0) <= moves);
        near.filter_map(|(&cells, value)| Some((gather(board, cells, moves, u8::MAX)?, value)))
            .min()
    };
    (0..).find_map(within).expect("every set can be gathered")
}
