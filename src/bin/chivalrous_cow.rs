//! # The Chivalrous Cow (武士风度的牛)
//!
//! - Technique: Shortest path by BFS
//! - Judges: AcWing 188, Luogu P10491
//!
//! **Task.** A cow jumps like a chess knight, over obstacles but never onto one. Find the fewest
//! jumps that take her to the hay.
//!
//! **Format.** `columns rows`, then the rows: one `K` (the cow), one `H` (the hay), `*` for an
//! obstacle and `.` for grass. Prints the number of jumps.
//!
//! **Limits.** Sides from 1 to 150, and the hay is in reach. The binary takes sides up to 4,096.
//!
//! **Idea.** BFS. The queue holds cells in order of their jumps, so the first landing on the hay is
//! the earliest. Landing on a cell again is never quicker, so a reached cell becomes an obstacle.
//!
//! **Cost.** Linear in the cells.
//!
//! **Trap.** The columns come first. Nothing blocks a jump in mid-air, unlike in Chinese chess.

#![forbid(unsafe_code)]

use classic_search::flags;
use classic_search::grid::{Grid, marks, side};
use classic_search::io::{self, reject};
use proconio::input;
use std::collections::VecDeque;

const GRASS: u8 = b'.';
const OBSTACLE: u8 = b'*';

fn fewest_jumps(mut map: Grid<u8>, cow: usize, hay: usize) -> Option<usize> {
    let down = map.stride();
    let mut queue = VecDeque::from([(cow, 0)]);
    while let Some((cell, jumps)) = queue.pop_front() {
        for offset in [down - 2, down + 2, 2 * down - 1, 2 * down + 1] {
            for next in [cell - offset, cell + offset] {
                if next == hay {
                    return Some(jumps + 1);
                }
                if map[next] == GRASS {
                    map[next] = OBSTACLE;
                    queue.push_back((next, jumps + 1));
                }
            }
        }
    }
    None
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            columns: with side("a column count"),
            rows: with side("a row count"),
            map: with marks(rows, columns, ".*KH"),
        }
        let [cow, hay] = [b'K', b'H'].map(|wanted| {
            let cells: Vec<usize> = (0..map.len()).filter(|&cell| map[cell] == wanted).collect();
            if cells.len() != 1 {
                reject(format!(
                    "expected one `{}` on the map, found {}",
                    wanted as char,
                    cells.len()
                ));
            }
            cells[0]
        });
        match fewest_jumps(map, cow, hay) {
            Some(jumps) => writeln!(io, "{jumps}"),
            None => reject("no route leads from the cow to the hay"),
        }
    });
}
