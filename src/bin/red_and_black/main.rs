//! # Red and Black (红与黑)
//!
//! **Task.** You stand on a black tile, and may step to black tiles that share a side. Count the
//! tiles you can reach, your own included.
//!
//! **Format.** Cases until `0 0` or the end of input. Each is `columns rows`, then the rows: `.` is
//! black, `#` is red, and one `@` is you. Prints the count, a line a case.
//!
//! **Limits.** Sides from 1 to 20. The binary takes up to 4,096.
//!
//! **Idea.** Recursive DFS that never unmarks. A tile is painted red on entry, so it is counted
//! once, and the paint stays because the task counts tiles, not routes. On a floor that is too
//! large for recursion, the explicit stack in `large` takes over.
//!
//! **Cost.** Linear in the tiles.

#![forbid(unsafe_code)]

mod large;

use classic_search::flags;
use classic_search::grid::{Grid, marks, side};
use classic_search::io::{self, reject};
use proconio::input;

const BLACK: u8 = b'.';
const RED: u8 = b'#';

/// Paints `tile` red, and all the black tiles that can be reached from it. Returns how many.
///
/// A `Grid` (`src/grid.rs`) is one flat array with a border round it, so a tile is one index. The
/// border is not black, and so no step needs a bounds test.
fn paint(floor: &mut Grid<u8>, tile: usize) -> u32 {
    // Visit: floor.place(tile)
    floor[tile] = RED;
    let mut tiles = 1;
    for next in floor.sides(tile) {
        if floor[next] == BLACK {
            tiles += paint(floor, next);
        }
    }
    // Show: tiles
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
                mut floor: with marks(rows, columns, ".#@"),
            }
            // Given: floor.to_rows()
            let starts = floor.iter().filter(|&&mark| mark == b'@').count();
            let search = if rows * columns <= large::MOST_CALLS { paint } else { large::paint };
            match floor.iter().position(|&mark| mark == b'@') {
                Some(start) if starts == 1 => writeln!(io, "{}", search(&mut floor, start)),
                _ => reject(format!("expected one `@` on the floor, found {starts}")),
            }
        }
    });
}
