//! # Red and Black (红与黑)
//!
//! - Technique: DFS
//! - Judges: AcWing 1113, Luogu P1683, AOJ 1130, POJ 1979, HDU 1312, OpenJudge NOI 2.5/1818,
//!   YBT 1216
//!
//! **Task.** You stand on a black tile, and may step to black tiles that share a side. Count the
//! tiles you can reach, your own included.
//!
//! **Format.** Cases until `0 0` or the end of input. Each is `columns rows`, then the rows: `.` is
//! black, `#` is red, and one `@` is you. Prints the count, a line a case.
//!
//! **Limits.** Sides from 1 to 20. The binary takes up to 4,096.
//!
//! **Idea.** DFS that never unmarks. A tile is painted red when it is pushed, so it is counted
//! once, and the paint stays because the task counts tiles, not routes. The stack is explicit,
//! because a large floor is too deep for recursion.
//!
//! **Cost.** Linear in the tiles.
//!
//! **Trap.** The columns come first.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, marks, side};
use classic_search::io::{self, reject};
use proconio::input;

const BLACK: u8 = b'.';
const RED: u8 = b'#';

fn count_reachable(mut floor: Grid<u8>, start: usize) -> u32 {
    let mut tiles = 0;
    let mut stack = vec![start];
    while let Some(tile) = stack.pop() {
        tiles += 1;
        for next in floor.sides(tile) {
            if floor[next] == BLACK {
                floor[next] = RED;
                stack.push(next);
            }
        }
    }
    tiles
}

fn main() {
    flags::check();
    io::run(|io| {
        while io.more_cases(&["0", "0"]) {
            input! {
                from io.tokens(),
                columns: with side("a column count"),
                rows: with side("a row count"),
                floor: with marks(rows, columns, ".#@"),
            }
            let starts = floor.iter().filter(|&&mark| mark == b'@').count();
            match floor.iter().position(|&mark| mark == b'@') {
                Some(start) if starts == 1 => writeln!(io, "{}", count_reachable(floor, start)),
                _ => reject(format!("expected one `@` on the floor, found {starts}")),
            }
        }
    });
}
