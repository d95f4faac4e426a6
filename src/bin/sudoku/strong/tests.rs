//! A proper puzzle ends within the first run, so here the search has no patience or no such puzzle.

#[path = "../../../../tests/unit/dice.rs"]
mod dice;

use super::*;
use crate::units;
use dice::Dice;
use itertools::Itertools;
use std::ops::Range;

fn digits(line: &str) -> Digits {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

fn shuffled(numbers: Range<usize>, dice: &mut Dice) -> Vec<usize> {
    let mut numbers = numbers.collect_vec();
    for i in 1..numbers.len() {
        numbers.swap(i, dice.int(0..=i));
    }
    numbers
}

/// The same puzzle in disguise: its digits renamed, and its rows and columns shuffled.
fn disguised(puzzle: Digits, dice: &mut Dice) -> Digits {
    let mut lines = || {
        let bands = shuffled(0..3, dice).into_iter();
        bands.flat_map(|band| shuffled(3 * band..3 * band + 3, dice)).collect_vec()
    };
    let (rows, columns) = (lines(), lines());
    let names = [vec![0], shuffled(1..10, dice)].concat();
    let digit = |cell: usize| puzzle[9 * rows[cell / 9] + columns[cell % 9]];
    std::array::from_fn(|cell| names[usize::from(digit(cell))] as u8)
}

/// A puzzle with no clue to spare, and its only solution. Both are made by the classic search.
fn proper_puzzle(dice: &mut Dice) -> (Digits, Digits) {
    let mut seed = [0; 81];
    // The boxes on the diagonal do not constrain one another.
    for (i, digit) in (0..3).flat_map(|_| shuffled(1..10, dice)).enumerate() {
        seed[i / 3 * 9 + i / 9 * 3 + i % 3] = digit as u8;
    }
    let solution = crate::classic::solve(seed).unwrap();
    let mut puzzle = solution;
    for cell in shuffled(0..81, dice) {
        let sees = |other: usize| (0..3).any(|kind| units(cell)[kind] == units(other)[kind]);
        let seen = (0..81).filter(|&other| sees(other)).map(|other| puzzle[other]).collect_vec();
        let is_needed = (1..=9).filter(|digit| !seen.contains(digit)).any(|digit| {
            puzzle[cell] = digit;
            crate::classic::solve(puzzle).is_some()
        });
        puzzle[cell] = if is_needed { solution[cell] } else { 0 };
    }
    (puzzle, solution)
}

#[test]
fn sudoku_finds_the_only_solution_without_patience() {
    let (mut dice, mut restarts) = (Dice(0), Vec::new());
    for _ in 0..50 {
        let (puzzle, solution) = proper_puzzle(&mut dice);
        // A disguise changes the guesses, and a solution can wear the same one as its puzzle.
        for seed in 0..4 {
            let [puzzle, solution] =
                [puzzle, solution].map(|grid| disguised(grid, &mut Dice(seed)));
            let mut search = Search::new(0);
            assert_eq!(search.solve(puzzle), Some(solution), "{puzzle:?}");
            restarts.push(search.restarts);
        }
    }
    assert!(restarts.contains(&1) && restarts.contains(&2), "{restarts:?}");
}

#[test]
fn sudoku_completes_a_sparse_grid_in_any_disguise() {
    let puzzle = digits(include_str!("../../../../testdata/sudoku/heavy_thirteen_clues.in"));
    let mut dice = Dice(0);
    for patience in [0, PATIENCE].repeat(50) {
        let puzzle = disguised(puzzle, &mut dice);
        let solution = Search::new(patience).solve(puzzle).unwrap();
        assert!((0..81).all(|cell| puzzle[cell] == 0 || puzzle[cell] == solution[cell]));
        for kind in 0..3 {
            assert!((0..81).map(|cell| (units(cell)[kind], solution[cell])).all_unique());
        }
    }
}

#[test]
fn sudoku_refutes_a_unit_without_a_matching_at_its_first_restart() {
    let puzzles = [
        "..5...2....92....5..1.................7..................79.15.4.................",
        ".....3.....4.............9..7..3......3.......4.............4..3.74.6.....63.7...",
    ];
    let mut dice = Dice(0);
    for puzzle in puzzles.repeat(20) {
        let mut search = Search::new(0);
        assert_eq!(search.solve(disguised(digits(puzzle), &mut dice)), None);
        assert_eq!(search.failures.iter().sum::<usize>(), 1, "{puzzle}");
    }
}

#[test]
fn sudoku_refutes_a_grid_whose_units_all_match() {
    let puzzle =
        "9....7.......1.6........813..6..4............3....5.......2..6.5......4.6...9..3.";
    assert_eq!(crate::classic::solve(digits(puzzle)), None);
    let mut search = Search::new(0);
    assert_eq!(search.solve(digits(puzzle)), None);
    assert!(search.restarts > 1);
}
