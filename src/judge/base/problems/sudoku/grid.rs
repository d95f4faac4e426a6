//! Solves grids, and makes puzzles.

use super::{Dice, Itertools};
pub use problem_folder::checkers::sudoku::Grid;
use problem_folder::checkers::sudoku::{Used, units, used};

/// Up to two solutions.
pub fn solutions(grid: Grid) -> Vec<Grid> {
    fn fill(mut grid: Grid, used: Used, found: &mut Vec<Grid>) {
        let taken = |cell: usize| units(cell).iter().fold(0, |digits, &unit| digits | used[unit]);
        let blanks = (0..81).filter(|&cell| grid[cell] == 0);
        let Some(cell) = blanks.max_by_key(|&cell| taken(cell).count_ones()) else {
            return found.push(grid);
        };
        for digit in (1..=9).filter(|digit| taken(cell) >> digit & 1 == 0) {
            let mut used = used;
            units(cell).iter().for_each(|&unit| used[unit] |= 1 << digit);
            grid[cell] = digit;
            if found.len() < 2 {
                fill(grid, used, found);
            }
        }
    }
    let mut found = Vec::new();
    used(&grid).into_iter().for_each(|used| fill(grid, used, &mut found));
    found
}

pub fn only_solution(grid: Grid) -> Option<Grid> {
    // No grid of under 17 clues has just one solution (McGuire, Tugemann and Civario), and a search
    // can take minutes to find that out.
    let has_enough_clues = grid.iter().filter(|&&digit| digit > 0).count() >= 17;
    has_enough_clues.then(|| solutions(grid))?.into_iter().exactly_one().ok()
}

fn full_grid(dice: &mut Dice) -> Grid {
    let mut grid = [0; 81];
    // The boxes on the diagonal do not constrain one another.
    for (i, digit) in (0..3).flat_map(|_| dice.shuffled(1..=9)).enumerate() {
        grid[i / 3 * 9 + i / 9 * 3 + i % 3] = digit;
    }
    solutions(grid)[0]
}

/// Tries to blank `blanks` cells of a full grid, while its solution stays the only one.
pub fn puzzle(dice: &mut Dice, blanks: usize) -> Grid {
    let mut grid = full_grid(dice);
    for cell in dice.shuffled(0..81).into_iter().take(blanks) {
        let digit = std::mem::take(&mut grid[cell]);
        if solutions(grid).len() > 1 {
            grid[cell] = digit;
        }
    }
    grid
}

/// Blanks `blanks` cells of a full grid, however many solutions that leaves.
pub fn open_puzzle(dice: &mut Dice, blanks: usize) -> Grid {
    let mut grid = full_grid(dice);
    dice.shuffled(0..81).into_iter().take(blanks).for_each(|cell| grid[cell] = 0);
    grid
}

/// The same puzzle with its digits renamed, and its rows and columns moved as the rules allow.
pub fn disguised(dice: &mut Dice, grid: &Grid) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        let bands = dice.shuffled([0, 3, 6]);
        bands.into_iter().flat_map(|first| dice.shuffled(first..first + 3)).collect_vec()
    });
    let names = [vec![0], dice.shuffled(1..=9)].concat();
    std::array::from_fn(|cell| names[usize::from(grid[rows[cell / 9] * 9 + columns[cell % 9]])])
}
