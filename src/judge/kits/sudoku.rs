//! Oracle: backtracking on the cell with the fewest digits left, with no deductions.
//! Checker: the rules and the clues.

use super::common::*;

pub const KIT: Kit = Kit {
    checker: Some(check),
    heavy: &[("minimal", |dice| dice.many(1000, |dice| puzzle(dice, 81)).concat() + "end\n")],
    ..Kit::new(generate, |input| input.until("end", usize::MAX, read))
};

/// 0 is a blank.
type Grid = [u8; 81];

/// For each row, column and box, a bit for each digit in it.
type Used = [u16; 27];

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// An error is the first unit that holds a digit twice.
fn used(grid: &Grid) -> Result<Used, usize> {
    let mut used = [0; 27];
    for cell in (0..81).filter(|&cell| grid[cell] > 0) {
        for unit in units(cell) {
            if used[unit] >> grid[cell] & 1 == 1 {
                return Err(unit);
            }
            used[unit] |= 1 << grid[cell];
        }
    }
    Ok(used)
}

/// Up to two solutions.
fn solutions(grid: Grid) -> Vec<Grid> {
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

fn text(grid: &Grid) -> String {
    grid.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) }).collect()
}

/// Tries to blank `blanks` cells of a full grid, while its solution stays the only one.
fn puzzle(dice: &mut Dice, blanks: usize) -> String {
    let mut grid = [0; 81];
    // The boxes on the diagonal do not constrain one another.
    for (i, digit) in (0..3).flat_map(|_| dice.shuffled(1..=9)).enumerate() {
        grid[i / 3 * 9 + i / 9 * 3 + i % 3] = digit;
    }
    grid = solutions(grid)[0];
    for cell in dice.shuffled(0..81).into_iter().take(blanks) {
        let digit = std::mem::take(&mut grid[cell]);
        if solutions(grid).len() > 1 {
            grid[cell] = digit;
        }
    }
    text(&grid) + "\n"
}

fn generate(dice: &mut Dice) -> String {
    let blanks = dice.grown(0..=150);
    dice.cases(|dice| puzzle(dice, blanks)).concat() + "end\n"
}

fn grid_of(marks: &[char]) -> Grid {
    std::array::from_fn(|cell| marks[cell].to_digit(10).unwrap_or(0) as u8)
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let grid = grid_of(&input.marks(1, 81, ".123456789")?.cells);
    let [solution] = solutions(grid).try_into().ok()?;
    oracle(move || text(&solution))
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    // With every digit made alike, a right output is the expected one, whatever the format.
    let shape = |line: &str| line.replace(|c| matches!(c, '1'..='9'), "1");
    line_by_line(expected.trim_end().lines(), expected, output, |_, expected, found| {
        let reason = || format!("expected digits from 1 to 9, laid out as in `{expected}`");
        if shape(found) == shape(expected) { Ok(()) } else { Err(reason()) }
    })?;
    let first_line = input.lines().map(|line| tokens(line).collect_vec()).find(|l| !l.is_empty());
    let has_count = matches!(first_line.as_deref(), Some([count]) if count.len() < 9);
    let clues = tokens(input).skip(has_count.into()).flat_map(str::chars).collect_vec();
    let digits = tokens(output).flat_map(str::chars).collect_vec();
    for ((clues, digits), number) in clues.chunks_exact(81).zip(digits.chunks_exact(81)).zip(1..) {
        let (clues, grid) = (grid_of(clues), grid_of(digits));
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
