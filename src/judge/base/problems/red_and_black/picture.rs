//! The floor, with the tiles that are in reach.

use super::*;

pub const SEARCH: Search = Search::Map(
    |sheet, numbering| numbering.grids(read(&mut sheet.input)?.0.map(|&mark| mark != '#')),
    Words(
        "█ is red. The search goes on for as long as it can, and only then turns back.",
        "█ 是红砖。搜索能走就一直走，无路可走才回头。",
    ),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    let (floor, start) = sheet.read(read)?;
    let floor = small(floor)?;
    let reached = reached(&floor, start);
    confirm(reached.len() == answer)?;
    let (red, black) = (Cell::solid(RED, '▒'), Cell::new(GREEN, 'o'));
    let you = Cell::marked(GOLD, '@').or_short('@');
    let cells = floor.cells.iter().enumerate().map(|(cell, mark)| match mark {
        '@' => you.clone(),
        '#' => red.clone(),
        _ => reached.binary_search(&cell).map_or(Cell::empty(), |_| black.clone()),
    });
    let grid = Grid::new(floor.columns, cells.collect_vec())
        .key(you, Words("where you stand", "你的位置"))
        .key(black, Words("black and in reach, so counted", "能到达的黑砖，计入答案"))
        .key(Cell::empty(), Words("black, but cut off", "到不了的黑砖"))
        .key(red, Words("red", "红砖"));
    let caption = Words(
        "You step only to a black tile that shares a side. Your own tile counts.",
        "每一步只能走到有公共边的黑砖上。起点也计算在内。",
    );
    picture(amount(answer, Words("tile", "块瓷砖")), grid.drawn(sheet.width), caption)
}
