//! The floor, with the tiles that are in reach.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    let (floor, start) = sheet.read(read)?;
    let floor = small(floor)?;
    let reached = reached(&floor, start);
    confirm(reached.len() == answer)?;
    let cells = floor.cells.iter().enumerate().map(|(cell, mark)| match mark {
        '@' => Cell::new(GOLD, '@'),
        '#' => Cell::new(RED, '▒'),
        _ => reached.binary_search(&cell).map_or(Cell::empty(), |_| Cell::new(GREEN, 'o')),
    });
    let caption = Words(
        "You stand on @, which counts. Each o is a black tile in reach, · one that is cut off, and \
         ▒ a red one. You step only to a tile that shares a side.",
        "@ 是起点，也计算在内。o 是能到达的黑砖，· 是到不了的黑砖，▒ 是红砖。每一步只能走到有公共边的黑砖上。",
    );
    let headline = amount(answer, Words("tile", "块瓷砖"));
    picture(headline, grid(floor.columns, cells, sheet.width), caption)
}
