//! # Sudoku (数独)
//!
//! **Task.** Complete a 9×9 grid so that every row, column and 3×3 box holds each of 1 to 9 once.
//!
//! **Format.** A blank is `.` or `0`. Each solution is printed in the shape of its puzzle.
//!
//! | Start of the input | Judge | Puzzles |
//! |---|---|---|
//! | 81 cells | AcWing, Luogu P10482, Nowcoder, POJ 3074 | One a line, until `end` |
//! | A count | Luogu P10481, POJ 2676 | Nine lines of nine cells each |
//! | Nine cells | | The same, with no count |
//! | Cells with spaces between | Luogu P1784 | One, in nine lines |
//!
//! **Limits.** A puzzle has exactly one solution (P10481 and POJ 2676: at least one). The binary
//! prints one if there are several, and refuses a puzzle that has none.

#![forbid(unsafe_code)]

mod classic;
mod strong;

use classic_search::flags;
use classic_search::io::{self, Io, no_answer};
use classic_search::read::{case_count, token};
use proconio::input;

/// The digits row by row, with 0 for a blank.
type Digits = [u8; 81];

/// How a puzzle is written.
#[derive(Clone, Copy)]
struct Shape {
    width: usize,
    is_spaced: bool,
}

const ONE_LINE: Shape = Shape { width: 81, is_spaced: false };
const NINE_LINES: Shape = Shape { width: 9, is_spaced: false };
const SPACED: Shape = Shape { width: 9, is_spaced: true };

/// How many puzzles an input has.
enum Puzzles {
    One,
    Counted,
    UntilEnd,
}

/// The judge and its format, told by the lengths of the first line's tokens.
fn format_of(io: &mut Io) -> (&'static str, Shape, Puzzles) {
    let is_end = io.peek() == Some("end");
    let lengths: Vec<usize> = io.peek_line().iter().map(|token| token.len()).collect();
    match lengths[..] {
        [1..=8] | [1..=8, 9, ..] if !is_end => ("Luogu P10481", NINE_LINES, Puzzles::Counted),
        [1, ..] if lengths.len() == 9 => ("Luogu P1784", SPACED, Puzzles::One),
        [1, ..] => ("Luogu P1784", SPACED, Puzzles::UntilEnd),
        [9, ..] => ("nine lines of nine cells", NINE_LINES, Puzzles::UntilEnd),
        _ => ("AcWing", ONE_LINE, Puzzles::UntilEnd),
    }
}

/// The row, column and box of a cell.
fn units(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

/// A line of `width` cells is one token, or one token a cell.
fn read_puzzle(io: &mut Io, width: usize) -> Digits {
    let what =
        if width == 9 { "9 cells, each a digit or `.`" } else { "81 cells, each a digit or `.`" };
    let (mut puzzle, mut cell) = ([0; 81], 0);
    let mut given = [[[false; 10]; 9]; 3];
    while cell < 81 {
        let marks = token(what, move |text| {
            let fits = text.len() == 1 || text.len() == width && cell % width == 0;
            let is_mark = |mark: u8| mark == b'.' || mark.is_ascii_digit();
            (fits && text.bytes().all(is_mark)).then(|| text.to_owned())
        });
        input! { from io.tokens(), marks: with marks }
        for mark in marks.bytes() {
            if mark > b'0' {
                let digit = mark - b'0';
                puzzle[cell] = digit;
                for (kind, &unit) in units(cell).iter().enumerate() {
                    if std::mem::replace(&mut given[kind][unit][usize::from(digit)], true) {
                        let name = ["row", "column", "box"][kind];
                        no_answer(format!("the clues clash: {name} {} has two {digit}s", unit + 1));
                    }
                }
            }
            cell += 1;
        }
    }
    puzzle
}

fn write_solution(io: &mut Io, solution: Digits, shape: Shape) {
    for line in solution.chunks(shape.width) {
        let mut text: String = line.iter().map(|digit| char::from(b'0' + digit)).collect();
        if shape.is_spaced {
            text = text.chars().flat_map(|digit| [' ', digit]).skip(1).collect();
        }
        writeln!(io, "{text}");
    }
}

fn main() {
    let solve = if flags::classic() { classic::solve } else { strong::solve };
    io::run(|io| {
        let (judge, shape, puzzles) = format_of(io);
        io.assume_format(judge);
        let answer = |io: &mut Io| match solve(read_puzzle(io, shape.width)) {
            Some(solution) => write_solution(io, solution, shape),
            None => no_answer("the puzzle has no solution"),
        };
        match puzzles {
            Puzzles::One => answer(io),
            Puzzles::Counted => {
                input! { from io.tokens(), cases: with case_count() }
                (0..cases).for_each(|_| answer(io));
            }
            Puzzles::UntilEnd => {
                while io.more_cases(&["end"]) {
                    answer(io);
                }
            }
        }
    });
}
