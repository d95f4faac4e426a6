//! The search for a maze that is too large for recursion.

use super::{BLOCKED, OPEN};
use classic_search::grid::Grid;

/// Recursion takes a call for each cell on its way. This many fit in a stack of 1 MB, even in a
/// build without optimisation.
pub const MOST_CALLS: usize = 1500;

/// The same search in the same order, with a stack of its own in place of the calls.
pub fn leads_to(maze: &mut Grid<u8>, start: usize, goal: usize) -> bool {
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        // A deeper route has got here while this one waited.
        if maze[cell] == BLOCKED {
            continue;
        }
        // Visit: maze.place(cell)
        if cell == goal {
            // Found: maze.place(cell)
            return true;
        }
        maze[cell] = BLOCKED;
        // What goes on last comes off first.
        for &next in maze.sides(cell).iter().rev() {
            if maze[next] == OPEN {
                stack.push(next);
            }
        }
    }
    false
}
