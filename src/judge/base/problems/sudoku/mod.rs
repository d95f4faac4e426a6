//! Oracle: backtracking on the cell with the fewest digits left, with no deductions.

mod grid;
mod picture;

use super::common::*;
use grid::{Grid, disguised, only_solution, open_puzzle, puzzle, solutions};

pub const FORMATS: &[&Kit] = &[&MAIN, &COUNTED, &SPACED];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: |case, _| case.matches('.').count(),
    checker: Some(include_str!("checker.cpp")),
    heavy: &[("minimal", |dice| closed(dice.many(1000, |dice| puzzle(dice, 81))))],
    full_size: &[
        ("most_puzzles", |dice| {
            let minimal = dice.many(20, |dice| puzzle(dice, 81));
            closed(minimal.iter().cycle().take(500).map(|grid| disguised(dice, grid)).collect())
        }),
        ("fewest_clues", |dice| {
            let grid = grid_of(FEWEST_CLUES);
            closed([vec![grid], dice.many(15, |dice| disguised(dice, &grid))].concat())
        }),
        ("most_guesses", |dice| {
            closed(dice.many(10, |dice| disguised(dice, &grid_of(MOST_GUESSES))))
        }),
    ],
    needs: &[&[(ORDER, |_| closed(vec![grid_of(AGAINST_READING_ORDER)]))]],
    ..Kit::new(
        |dice| {
            let blanks = dice.grown(0..=150);
            closed(dice.cases(|dice| puzzle(dice, blanks)))
        },
        |input| input.until("end", ANY, solve),
    )
    .answered_by(include_str!("answers.txt"))
};

/// Nine lines a puzzle, which may have several solutions.
const COUNTED: Kit = Kit {
    format: "counted",
    full_size: &[
        ("most_puzzles", |dice| {
            with_count(dice.many(100, |dice| in_rows(&open_puzzle(dice, 45), "")))
        }),
        ("minimal", |dice| with_count(dice.many(3, |dice| in_rows(&puzzle(dice, 81), "")))),
        ("no_clues", |_| with_count(vec![in_rows(&[0; 81], "")])),
    ],
    needs: &[&[(ORDER, |_| with_count(vec![in_rows(&grid_of(AGAINST_READING_ORDER), "")]))]],
    ..Kit::new(
        |dice| {
            let blanks = dice.grown(0..=55);
            with_count(dice.cases(|dice| in_rows(&open_puzzle(dice, blanks), "")))
        },
        |input| input.counted(ANY, solve_rows),
    )
};

const SPACED: Kit = Kit {
    format: "spaced",
    full_size: &[
        ("minimal", |dice| in_rows(&puzzle(dice, 81), " ")),
        ("most_guesses", |_| in_rows(&grid_of(MOST_GUESSES), " ")),
        ("fewest_clues", |_| in_rows(&grid_of(FEWEST_CLUES), " ")),
    ],
    needs: &[&[(ORDER, |_| in_rows(&grid_of(AGAINST_READING_ORDER), " "))]],
    ..Kit::new(
        |dice| {
            let blanks = dice.grown(0..=150);
            in_rows(&puzzle(dice, blanks), " ")
        },
        solve_spaced,
    )
};

/// A well-known puzzle of 17 clues. Its top row is blank and solves to `987654321`, which a search
/// in reading order tries last.
const FEWEST_CLUES: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// Arto Inkala's puzzle, in which simple deductions fill no cell.
const MOST_GUESSES: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const ORDER: Words = Words(
    "order: fill the blank that has the fewest candidates next, not the next one \
    along the rows. Every blank must be filled, and that one branches least",
    "优化搜索顺序：下一个填候选数最少的空格，而不是按行填。每个空格迟早都要填，而这一格的分支最少",
);

/// Under 500 states by the fewest candidates, and 95 million in reading order.
const AGAINST_READING_ORDER: &str =
    ".........2.......5..1....4.....3....6...92..77..4..8..51....4....2..9.68..3..5..9";

fn closed(grids: Vec<Grid>) -> String {
    column(grids.iter().map(|grid| grid.iter().join("").replace('0', "."))) + "end\n"
}

fn in_rows(grid: &Grid, gap: &str) -> String {
    column(grid.chunks(9).map(|row| row.iter().join(gap)))
}

/// The first 81 of `marks`.
fn grid_of(marks: &str) -> Grid {
    let mut digits = marks.chars().map(|mark| mark.to_digit(10).unwrap_or(0) as u8);
    [0; 81].map(|_| digits.next().unwrap_or(0))
}

/// A grid on this many `lines` of this many `words`, with one of `blanks` for a blank.
fn read(input: &mut Scan, lines: usize, words: usize, blanks: &str) -> Option<Grid> {
    let marks = input.spaced([lines, 81 / lines], words, &format!("{blanks}123456789"))?;
    Some(grid_of(&String::from_iter(marks.cells)))
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let solution = only_solution(read(input, 1, 1, ".")?)?;
    oracle(move || solution.iter().join(""))
}

fn solve_rows(input: &mut Scan) -> Option<Oracle> {
    let solution = *solutions(read(input, 9, 1, "0")?).first()?;
    Some(Box::new(move || Some(in_rows(&solution, ""))))
}

fn solve_spaced(input: &mut Scan) -> Option<Oracle> {
    let solution = only_solution(read(input, 9, 9, "0")?)?;
    Some(Box::new(move || Some(in_rows(&solution, " "))))
}
