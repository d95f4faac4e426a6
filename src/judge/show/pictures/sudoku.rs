//! The solved grid in its boxes, with the clues marked.

use super::*;
use crate::kits::sudoku::check;

pub fn draw(case: &mut Case) -> Drawn {
    let lines = if case.peek_answer().len() == 81 { 1 } else { 9 };
    let digits: String = tokens(case.answer(lines)).collect();
    let lengths = case.first_line.iter().map(|word| word.len()).collect_vec();
    if matches!(lengths[..], [1..=8] | [1..=8, 9, ..]) {
        case.skip_count()?;
    }
    let clues = case.marks(9, 9)?.cells;
    confirm(check(&String::from_iter(&clues), &"1".repeat(81), &digits).is_ok())?;
    let is_clue = |mark: &char| matches!(mark, '1'..='9');
    let cell = |(clue, digit): (&char, char)| match is_clue(clue) {
        true => Cell::marked(BLUE, digit).drawn(3),
        false => Cell::new(PLAIN, digit).drawn(3),
    };
    let cells = clues.iter().zip(digits.chars()).map(cell).collect_vec();
    let rule = |[left, middle, right]: [&str; 3]| {
        ink(DIM, format!("{left}{}{right}", ["─────────"; 3].join(middle)))
    };
    let mut body = vec![rule(["┌", "┬", "┐"])];
    for (row, number) in cells.chunks(9).zip(1..) {
        let boxes = row.chunks(3).map(|three| three.iter().cloned().sum::<Text>() + ink(DIM, '│'));
        body.push(ink(DIM, '│') + boxes.sum::<Text>());
        body.extend(matches!(number, 3 | 6).then(|| rule(["├", "┼", "┤"])));
    }
    body.push(rule(["└", "┴", "┘"]));
    picture(
        format!("this grid, from {}", counted(clues.iter().filter(|c| is_clue(c)).count(), "clue")),
        body,
        "[ ] marks a clue. Every row, column and box holds 1 to 9 once.",
    )
}
