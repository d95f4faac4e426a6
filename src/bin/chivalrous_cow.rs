//! # The Chivalrous Cow (武士风度的牛)
//!
//! - Technique: Shortest path by BFS
//! - Judges: AcWing 188, Luogu P10491
//!
//! **Task.** A cow jumps like a chess knight, over obstacles but never onto one. Find the fewest
//! jumps that take her to the hay.
//!
//! **Format.** `columns rows`, each at most 4,096, then the rows: one `K` (the cow), one `H` (the
//! hay), `*` for an obstacle and `.` for grass. The hay must be in reach. Prints the number of
//! jumps.
//!
//! **Idea.** Search breadth first, one level of jumps at a time, until a jump lands on the hay.
//!
//! **Why it is sound.** Level d holds exactly the cells d jumps away. Landing on a cell again is
//! never quicker, so a cell that has been reached becomes an obstacle.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** The columns come first. Nothing blocks a jump in mid-air, unlike in Chinese chess.

use classic_search::grid::{Frontier, Grid, marks, side};
use classic_search::io::{self, reject};
use itertools::Itertools;
use proconio::input;
use std::mem;

const GRASS: u8 = b'.';
const OBSTACLE: u8 = b'*';

fn fewest_jumps(mut map: Grid<u8>, cow: usize, hay: usize) -> Option<usize> {
    let stride = map.stride();
    let offsets = [stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1];
    let (mut level, mut next_level) = (Frontier::default(), Frontier::default());
    let mut jumps = 0;
    level.push(cow);
    while !level.is_empty() {
        jumps += 1;
        while let Some(cell) = level.pop() {
            for next in offsets.iter().flat_map(|offset| [cell - offset, cell + offset]) {
                if next == hay {
                    return Some(jumps);
                }
                next_level.push_if(mem::replace(&mut map[next], OBSTACLE) == GRASS, next);
            }
        }
        mem::swap(&mut level, &mut next_level);
    }
    None
}

fn main() {
    io::run(|io| {
        input! {
            from io.tokens(),
            columns: with side("a column count"),
            rows: with side("a row count"),
            map: with marks(rows, columns, ".*KH"),
        }
        let [cow, hay] = [b'K', b'H'].map(|wanted| {
            map.iter().positions(|&mark| mark == wanted).exactly_one().unwrap_or_else(|found| {
                let (mark, count) = (char::from(wanted), found.count());
                reject(format!("expected one `{mark}` on the map, found {count}"))
            })
        });
        match fewest_jumps(map, cow, hay) {
            Some(jumps) => writeln!(io, "{jumps}"),
            None => reject("no route leads from the cow to the hay"),
        }
    });
}
