//! The floor, with the tiles in reach counted off.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    let (floor, start) = sheet.read(read)?;
    let floor = small(floor)?;
    let ([rows, columns], reached) = (floor.size(), reached(&floor, start));
    confirm(reached.len() == answer)?;
    let (red, black) = (Cell::solid(RED, '▒'), |i: usize| Cell::new(GREEN, i + 1).or_short('o'));
    let you = |label: usize| Cell::marked(GOLD, label + 1).or_short('@');
    let cells = (0..rows * columns).map(|cell| match reached.binary_search(&cell) {
        Ok(index) if cell == start => you(index),
        Ok(index) => black(index),
        Err(_) if floor.cells[cell] == '#' => red.clone(),
        Err(_) => Cell::empty(),
    });
    let index = reached.partition_point(|&cell| cell < start);
    let grid = Grid::new(columns, cells)
        .key(you(index), "where you stand")
        .key(black(usize::from(index == 0)), "black and in reach, so counted")
        .key(Cell::empty(), "black, but cut off")
        .key(red, "red");
    let caption = "You step only to a black tile that shares a side. Your own tile counts.";
    picture(counted(answer, "tile"), grid.drawn(sheet.width), caption)
}
