//! The solved grid in its boxes, with the clues marked.

use super::*;
use problem_folder::checkers::sudoku::{fault, is_counted};

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let lines = if sheet.peek_answer().len() == 81 { 1 } else { 9 };
    let answer = sheet.answer(lines);
    if is_counted(&sheet.first_line) {
        sheet.skip_count()?;
    }
    let clues = sheet.read(|input| read(input, 1, 1, ".0"))?;
    let digits = read(&mut Scan::lenient(answer), 1, 1, "").ok_or(Untrue)?;
    confirm(fault(&clues, &digits).is_none())?;
    let mut cells = clues.iter().zip(digits).map(|(&clue, digit)| match clue {
        0 => Cell::new(PLAIN, digit),
        _ => Cell::marked(BLUE, digit),
    });
    // Lines run between the boxes, so there are eleven rows and eleven columns.
    let cells =
        (0..11).cartesian_product(0..11).flat_map(|(row, column)| match (row % 4, column % 4) {
            (3, 3) => Some(Cell::new(DIM, '┼')),
            (3, _) => Some(Cell::new(DIM, '─')),
            (_, 3) => Some(Cell::new(DIM, '│')),
            _ => cells.next(),
        });
    let given = amount(clues.iter().filter(|&&clue| clue > 0).count(), Words("clue", "个数"));
    let headline = tr!("this grid, from {given}", "下面的数独，题目给出了 {given}");
    let caption = Words(
        "[ ] marks a clue. Every row, column and box holds 1 to 9 once.",
        "[ ] 是题目给出的数。每行、每列、每宫中，1 到 9 各出现一次。",
    );
    picture(headline, grid(11, cells, sheet.width), caption)
}
