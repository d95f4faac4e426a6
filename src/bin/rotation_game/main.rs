//! # The Rotation Game (回转游戏)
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
//! **Limits.** Up to 30 cases, in 4 s. The binary takes any number.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, reject};
use classic_search::read::{int, list};
use proconio::input;

const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

/// The lines of moves A to H, each starting at its letter.
const LINES: [[usize; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];

/// `best_route` gives the letters, and the value that they gather.
fn answer_cases(best_route: impl Fn([u8; 24]) -> (String, u8)) {
    io::run(|io| {
        while io.more_cases(&["0"]) {
            input! { from io.tokens(), values: with list(24, int("a value", 1..=3)) }
            for wanted in 1..=3 {
                let count = values.iter().filter(|&&value| value == wanted).count();
                if count != 8 {
                    reject(format!("expected eight {wanted}s, found {count}"));
                }
            }
            let (route, value) = best_route(std::array::from_fn(|cell| values[cell]));
            writeln!(io, "{}\n{value}", if route.is_empty() { "No moves needed" } else { &route });
        }
    });
}

fn main() {
    if flags::classic() {
        answer_cases(classic::best_route);
    } else {
        let board = strong::Board::new();
        answer_cases(|values| strong::best_route(&board, &values));
    }
}
