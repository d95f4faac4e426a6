//! The board, with the number of tours that end on each square.

use super::*;

pub const SEARCH: Search = Search::Tree(
    Aim::Count,
    |state, input| {
        let (square, [_, columns, _]) = (state.first()?, read(input, 64)?);
        Some(tr!("row {}, column {}", "第 {} 行第 {} 列", square / columns, square % columns))
    },
    Words(
        "A state is named by the square that the knight has just reached.",
        "每个状态用马刚跳到的格子表示。",
    ),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    sheet.skip_count()?;
    let [rows, columns, start] = sheet.read(|input| read(input, 64))?;
    let ends = endings(rows, columns, start, &mut sheet.budget)?;
    confirm(ends.iter().sum::<usize>() == answer)?;
    let shade = |square: usize| black_on([230, 180][(square / columns + square % columns) % 2]);
    let cell = |square: usize| match shade(square) {
        _ if square == start => Cell::marked(GREEN, 'K'),
        style if ends[square] == 0 => Cell::new(style, '·'),
        style => Cell::new(style, ends[square]),
    };
    let board = Grid::new(columns, (0..ends.len()).map(cell)).with(Border::Rulers);
    let caption = Words(
        "The knight starts on [K]. A number counts the tours that end on its square.",
        "马从 [K] 出发。数字是以该格为终点的走法数。",
    );
    picture(amount(answer, Words("tour", "种走法")), board.drawn(sheet.width), caption)
}
