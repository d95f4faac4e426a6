//! A proper puzzle ends within the first run, so here the search has no patience or no such puzzle.

use super::*;
use itertools::Itertools;
use judge::kits::{self, Dice};

fn digits(line: &str) -> Digits {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

/// The same puzzle in disguise: its digits renamed, and its rows and columns shuffled.
fn disguised(puzzle: Digits, dice: &mut Dice) -> Digits {
    let mut lines = || {
        let bands = dice.shuffled(0..3).into_iter();
        bands.flat_map(|band| dice.shuffled(3 * band..3 * band + 3)).collect_vec()
    };
    let (rows, columns) = (lines(), lines());
    let names = [vec![0], dice.shuffled(1..=9)].concat();
    std::array::from_fn(|cell| names[usize::from(puzzle[9 * rows[cell / 9] + columns[cell % 9]])])
}

#[test]
fn sudoku_agrees_with_the_oracle_without_patience() {
    let kit = kits::find("sudoku").unwrap();
    let mut restarts = Vec::new();
    for seed in 0..100 {
        let input = (kit.generate)(&mut Dice::new(seed));
        for (puzzle, answer) in input.lines().zip(kit.answer(&input).unwrap().lines()) {
            let mut search = Search::new(0);
            assert_eq!(search.solve(digits(puzzle)), Some(digits(answer)), "{puzzle}");
            restarts.push(search.restarts);
        }
    }
    assert!(restarts.contains(&1) && restarts.contains(&2), "{restarts:?}");
}

#[test]
fn sudoku_completes_a_sparse_grid_in_any_disguise() {
    let puzzle = digits(include_str!("../../../../testdata/sudoku/heavy_thirteen_clues.in"));
    let mut dice = Dice::new(0);
    for patience in [0, PATIENCE].repeat(50) {
        let puzzle = disguised(puzzle, &mut dice);
        let solution = Search::new(patience).solve(puzzle).unwrap();
        assert!((0..81).all(|cell| puzzle[cell] == 0 || puzzle[cell] == solution[cell]));
        for kind in 0..3 {
            assert!((0..81).map(|cell| (crate::units(cell)[kind], solution[cell])).all_unique());
        }
    }
}

#[test]
fn sudoku_refutes_a_unit_without_a_matching_at_its_first_restart() {
    let puzzles = [
        "..5...2....92....5..1.................7..................79.15.4.................",
        ".....3.....4.............9..7..3......3.......4.............4..3.74.6.....63.7...",
    ];
    let mut dice = Dice::new(0);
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
