//! The board, with the number of tours that end on each square.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    sheet.skip_count()?;
    let [rows, columns, start] = sheet.read(|input| read(input, 64))?;
    let ends = endings(rows, columns, start, &mut sheet.budget)?;
    confirm(ends.iter().sum::<usize>() == answer)?;
    let cells = ends.iter().enumerate().map(|(square, tours)| match tours {
        _ if square == start => Cell::marked(GREEN, 'K'),
        0 => Cell::empty(),
        _ => Cell::new(GOLD, tours),
    });
    let caption = Words(
        "The knight starts on [K]. A number counts the tours that end on its square.",
        "马从 [K] 出发。数字是以该格为终点的走法数。",
    );
    picture(amount(answer, Words("tour", "种走法")), grid(columns, cells, sheet.width), caption)
}
