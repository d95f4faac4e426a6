//! The solved grid in its boxes, with the clues marked.

use super::*;

pub const SEARCH: Search = Search::Tree(
    Aim::First,
    |state, _| {
        let &[row, column, digit] = state else { return None };
        Some(tr!("row {row}, column {column} = {digit}", "第 {row} 行第 {column} 列填 {digit}"))
    },
    Words(
        "Each step fills the blank that has the fewest candidates. At a dead end, one has none.",
        "每一步填候选数最少的空格。死路是指某个空格已没有候选数。",
    ),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let lines = if sheet.peek_answer().len() == 81 { 1 } else { 9 };
    let answer = sheet.answer(lines);
    if is_counted(&sheet.first_line) {
        sheet.skip_count()?;
    }
    let clues = sheet.read(|input| read(input, 1, 1, ".0"))?;
    let grid = read(&mut Scan::lenient(answer), 1, 1, "").ok_or(Untrue)?;
    confirm(fault(&clues, &grid).is_none())?;
    let cell = |(&clue, digit): (&u8, u8)| match clue {
        0 => Cell::new(PLAIN, digit).drawn(3),
        _ => Cell::marked(BLUE, digit).drawn(3),
    };
    let cells = clues.iter().zip(grid).map(cell).collect_vec();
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
    let given = amount(clues.iter().filter(|&&clue| clue > 0).count(), Words("clue", "个数"));
    let headline = tr!("this grid, from {given}", "下面的数独，题目给出了 {given}");
    let caption = Words(
        "[ ] marks a clue. Every row, column and box holds 1 to 9 once.",
        "[ ] 是题目给出的数。每行、每列、每宫中，1 到 9 各出现一次。",
    );
    picture(headline, body, caption)
}
