//! Oracle: backtracking on the cell with the fewest digits left, with no deductions.
//! Checker: the rules and the clues.

mod grid;

use super::common::*;
use grid::*;

pub const KIT: Kit = Kit {
    draw: Some(pictures::sudoku::draw),
    checker: Some(check),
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
    beyond_classic: &["heavy_few_clues", "heavy_thirteen_clues", "sparse_with_many_solutions"],
    judges: &[
        ("Luogu P10481", Own(&COUNTED)),
        ("POJ 2676", Own(&COUNTED)),
        ("Luogu P1784", Own(&SPACED)),
    ],
    ..Kit::new(
        |dice| {
            let blanks = dice.grown(0..=150);
            closed(dice.cases(|dice| puzzle(dice, blanks)))
        },
        |input| input.until("end", usize::MAX, read),
    )
};

/// Nine lines a puzzle, which may have several solutions.
const COUNTED: Kit = Kit {
    checker: Some(check),
    full_size: &[
        ("most_puzzles", |dice| {
            counted(dice.many(100, |dice| in_rows(&open_puzzle(dice, 45), "")))
        }),
        ("minimal", |dice| counted(dice.many(3, |dice| in_rows(&puzzle(dice, 81), "")))),
        ("no_clues", |_| counted(vec![in_rows(&[0; 81], "")])),
    ],
    is_oracle_fast: true,
    ..Kit::new(
        |dice| {
            let blanks = dice.grown(0..=55);
            counted(dice.cases(|dice| in_rows(&open_puzzle(dice, blanks), "")))
        },
        |input| input.counted(usize::MAX, read_rows),
    )
};

const SPACED: Kit = Kit {
    checker: Some(check),
    full_size: &[
        ("minimal", |dice| in_rows(&puzzle(dice, 81), " ")),
        ("most_guesses", |_| in_rows(&grid_of(MOST_GUESSES), " ")),
        ("fewest_clues", |_| in_rows(&grid_of(FEWEST_CLUES), " ")),
    ],
    is_oracle_fast: true,
    ..Kit::new(
        |dice| {
            let blanks = dice.grown(0..=150);
            in_rows(&puzzle(dice, blanks), " ")
        },
        read_spaced,
    )
};

/// A well-known puzzle of 17 clues. Its top row is blank and solves to `987654321`, which a search
/// in reading order tries last.
const FEWEST_CLUES: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// Arto Inkala's puzzle, in which simple deductions fill no cell.
const MOST_GUESSES: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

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

fn read(input: &mut Scan) -> Option<Oracle> {
    let solution = only_solution(grid_of(&input.marks(1, 81, ".123456789")?.unspaced()))?;
    oracle(move || solution.iter().join(""))
}

fn read_rows(input: &mut Scan) -> Option<Oracle> {
    let marks = String::from_iter(input.marks(9, 9, "0123456789")?.cells);
    let solution = *solutions(grid_of(&marks)).first()?;
    Some(Box::new(move || Some(in_rows(&solution, ""))))
}

fn read_spaced(input: &mut Scan) -> Option<Oracle> {
    let solution = only_solution(grid_of(&input.table(9, 9, 0..=9)?.cells.iter().join("")))?;
    Some(Box::new(move || Some(in_rows(&solution, " "))))
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    // With every digit made alike, a right output is the expected one, whatever the format.
    let shape = |line: &str| line.replace(|c| matches!(c, '1'..='9'), "1");
    line_by_line(expected.trim_end().lines(), expected, output, |_, expected, found| {
        let reason = || format!("expected digits from 1 to 9, laid out as in `{expected}`");
        if shape(found) == shape(expected) { Ok(()) } else { Err(reason()) }
    })?;
    let [clues, digits] =
        [input, output].map(|text| text.replace(|c| !matches!(c, '.' | '0'..='9'), ""));
    // What does not make a whole grid is the count in front.
    let clues = &clues[clues.len() % 81..];
    for (start, number) in (0..clues.len().min(digits.len())).step_by(81).zip(1..) {
        let (clues, grid) = (grid_of(&clues[start..]), grid_of(&digits[start..]));
        if let Some(cell) = (0..81).find(|&cell| clues[cell] > 0 && clues[cell] != grid[cell]) {
            let (row, column) = (cell / 9 + 1, cell % 9 + 1);
            return Err(format!("puzzle {number}: the clue in row {row}, column {column} changed"));
        }
        if let Err(unit) = used(&grid) {
            let kind = ["row", "column", "box"][unit / 9];
            return Err(format!("puzzle {number}: {kind} {} repeats a digit", unit % 9 + 1));
        }
    }
    Ok(())
}
