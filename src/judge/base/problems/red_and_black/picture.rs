//! The floor, with the tiles that are in reach.

use super::*;

pub const SEARCH: Search = Search::Grid(
    open,
    Words(
        "█ is red. It goes on for as long as it can, and only then turns back.",
        "█ 是红砖。搜索能走就一直走，无路可走才回头。",
    ),
);

fn open(sheet: &mut Sheet) -> Option<Table<bool>> {
    Some(read(&mut sheet.input)?.0.map(|&mark| mark != '#'))
}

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
        .key(you, "where you stand")
        .key(black, "black and in reach, so counted")
        .key(Cell::empty(), "black, but cut off")
        .key(red, "red");
    let caption = "You step only to a black tile that shares a side. Your own tile counts.";
    picture(counted(answer, "tile"), grid.drawn(sheet.width), caption)
}
