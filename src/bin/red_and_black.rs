//! # Red and Black (红与黑)
//!
//! - Technique: DFS and backtracking
//! - Judges: AcWing 1113, Luogu P1683, AOJ 1130, POJ 1979, HDU 1312, YBT 1216
//!
//! **Task.** You stand on a black tile, and may step to black tiles that share a side. Count the
//! tiles you can reach, your own included.
//!
//! **Format.** Cases until `0 0` or the end of input. Each is `columns rows`, each at most 4,096,
//! then the rows: `.` is black, `#` is red, and one `@` is you. Prints the count, a line a case.
//!
//! **Idea.** Search depth first with an explicit stack, and count the tiles that come off it.
//!
//! **Why it is sound.** A tile is painted red when it is pushed, so it is counted once. The paint
//! is never undone: the task counts tiles, not routes.
//!
//! **Cost.** Linear in the tiles.
//!
//! **Trap.** The columns come first.

use classic_search::grid::{Frontier, Grid, marks, side};
use classic_search::io::{self, reject};
use proconio::input;
use std::{iter, mem};

const BLACK: u8 = b'.';
const RED: u8 = b'#';

fn count_reachable(mut floor: Grid<u8>, start: usize) -> u32 {
    let mut stack = Frontier::default();
    let mut tiles = 0;
    stack.push(start);
    while let Some(top) = stack.pop() {
        // With two tiles in hand, the CPU can work on one while it waits for the other.
        for tile in iter::once(top).chain(stack.pop()) {
            tiles += 1;
            for next in floor.sides(tile) {
                stack.push_if(mem::replace(&mut floor[next], RED) == BLACK, next);
            }
        }
    }
    tiles
}

fn main() {
    io::run(|io| {
        while io.more_cases(&["0", "0"]) {
            input! {
                from io.tokens(),
                columns: with side("a column count"),
                rows: with side("a row count"),
                floor: with marks(rows, columns, ".#@"),
            }
            let starts: u32 = floor.iter().map(|&mark| u32::from(mark == b'@')).sum();
            match floor.iter().position(|&mark| mark == b'@') {
                Some(start) if starts == 1 => io.write_numbers([count_reachable(floor, start)]),
                _ => reject(format!("expected one `@` on the floor, found {starts}")),
            }
        }
    });
}
