//! Checks the rules and the clues.

use super::{line_by_line, tokens};
use crate::text::{Words, tr};
use itertools::Itertools;

/// 0 is a blank.
pub type Grid = [u8; 81];

/// For each row, column and box, a bit for each digit in it.
pub type Used = [u16; 27];

pub fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// An error is the first unit that holds a digit twice.
pub fn used(grid: &Grid) -> Result<Used, usize> {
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

/// Whether the first of these words, with which an input starts, is a count.
pub fn is_counted(words: &[&str]) -> bool {
    matches!(words.iter().map(|word| word.len()).collect_vec()[..], [1..=8] | [1..=8, 9, ..])
}

/// The grids that these words spell, 81 marks to each.
fn grids<'a>(words: impl Iterator<Item = &'a str>) -> Vec<Grid> {
    let digits = words.flat_map(str::chars).map(|mark| mark.to_digit(10).unwrap_or(0) as u8);
    digits.collect_vec().as_chunks().0.to_vec()
}

/// What is wrong with a full `grid` as a solution to `clues`.
pub fn fault(clues: &Grid, grid: &Grid) -> Option<String> {
    if let Some(cell) = (0..81).find(|&cell| clues[cell] > 0 && clues[cell] != grid[cell]) {
        let (r, c) = (cell / 9 + 1, cell % 9 + 1);
        return Some(tr!(
            "the clue in row {r}, column {c} changed",
            "第 {r} 行第 {c} 列的已知数变了"
        ));
    }
    let unit = used(grid).err()?;
    let kind = [Words("row", "行"), Words("column", "列"), Words("box", "宫")][unit / 9];
    Some(tr!("{kind} {} repeats a digit", "第 {} {kind}有重复的数字", unit % 9 + 1))
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    // With every digit made alike, a right output is the expected one, whatever the format.
    let shape = |line: &str| line.replace(|c| matches!(c, '1'..='9'), "1");
    line_by_line(expected.trim_end().lines(), expected, output, |_, expected, found| {
        let reason = || {
            tr!(
                "expected digits from 1 to 9, laid out as in `{expected}`",
                "应当是 1 到 9 的数字，格式如 `{expected}`"
            )
        };
        if shape(found) == shape(expected) { Ok(()) } else { Err(reason()) }
    })?;
    let has_count = is_counted(&tokens(input).take(2).collect_vec());
    let pairs = grids(tokens(input).skip(has_count.into())).into_iter().zip(grids(tokens(output)));
    for ((clues, grid), number) in pairs.zip(1..) {
        fault(&clues, &grid).map_or(Ok(()), |fault| {
            Err(tr!("puzzle {number}: {fault}", "第 {number} 个数独：{fault}"))
        })?;
    }
    Ok(())
}
