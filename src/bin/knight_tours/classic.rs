//! The classic search: backtracking. Mark the square, count the tours that follow each jump, and
//! unmark it. The unmarking matters: other tours cross the same square at another moment.
//!
//! **Cost.** Exponential, so it refuses a board of over 30 squares.

use super::is_jump;
use classic_search::io::give_up;

/// The ways to visit `square` and then all the `left` other squares that are not yet visited.
fn tours(jumps: &[Vec<usize>], visited: &mut [bool], square: usize, left: usize) -> u32 {
    // Visit: square
    if left == 0 {
        // Found: square
        return 1;
    }
    let mut count = 0;
    visited[square] = true;
    for &next in &jumps[square] {
        if !visited[next] {
            count += tours(jumps, visited, next, left - 1);
        }
    }
    // Undo: square
    visited[square] = false;
    count
}

pub fn count_tours(rows: usize, columns: usize, start: usize) -> u32 {
    let squares = rows * columns;
    if squares > 30 {
        give_up("the classic search takes at most 30 squares; try the strong one");
    }
    // Given: (rows, columns)
    let jumps_from = |from| (0..squares).filter(|&to| is_jump(columns, from, to)).collect();
    let jumps: Vec<Vec<usize>> = (0..squares).map(jumps_from).collect();
    tours(&jumps, &mut vec![false; squares], start, squares - 1)
}
