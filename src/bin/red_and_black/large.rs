//! The search for a floor that is too large for recursion.

use super::{BLACK, RED};
use classic_search::grid::Grid;

/// Recursion takes a call for each tile on its way. This many fit in a stack of 1 MB, even in a
/// build without optimisation.
pub const MOST_CALLS: usize = 1500;

/// The same search in the same order, with a stack of its own in place of the calls.
pub fn paint(floor: &mut Grid<u8>, start: usize) -> u32 {
    let mut tiles = 0;
    let mut stack = vec![start];
    while let Some(tile) = stack.pop() {
        // A deeper route has got here while this one waited.
        if floor[tile] == RED {
            continue;
        }
        // Visit: floor.place(tile)
        floor[tile] = RED;
        tiles += 1;
        // What goes on last comes off first.
        for &next in floor.sides(tile).iter().rev() {
            if floor[next] == BLACK {
                stack.push(next);
            }
        }
    }
    tiles
}
