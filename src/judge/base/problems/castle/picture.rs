//! The plan with its walls, and a letter for each room.

use super::*;

pub const SEARCH: Search = Search::Map(
    visits,
    Words("One room is finished before the next is begun.", "填完一个房间，才开始下一个。"),
);

fn visits(sheet: &mut Sheet, numbering: &Numbering) -> Option<Lines> {
    let plan = small(read(&mut sheet.input, ' ')?).ok()?;
    let (_, order) = numbering.of(&plan.map(|_| true))?.swap_remove(0);
    let floor = |cell: usize, is_labelled| {
        if is_labelled { order[cell].clone() } else { Cell::new(PLAIN, ' ') }
    };
    Some(walled(&plan, floor).drawn(sheet.width))
}

/// By the walls that meet there: 1 to the west, 2 north, 4 east, 8 south.
const CORNERS: [char; 16] =
    [' ', '╴', '╵', '┘', '╶', '─', '└', '┴', '╷', '┐', '│', '┤', '┌', '┬', '├', '┼'];

/// `floor` is given a cell, and whether it is drawn in its middle.
fn walled(plan: &Table<usize>, floor: impl Fn(usize, bool) -> Cell) -> Grid {
    let [rows, columns] = plan.size();
    // The square at a place in the lattice or, on a line, the one that a step leads to.
    let square = |row: usize, column: usize, (down, right): (isize, isize)| {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        let is_square = row % 2 == 1 && column % 2 == 1 && row / 2 < rows && column / 2 < columns;
        is_square.then_some(row / 2 * columns + column / 2)
    };
    let is_wall = |row: usize, column: usize| {
        let beside = |side: usize| square(row, column, SIDES[side]);
        (0..4).any(|side| beside(side).is_some_and(|cell| has_wall(plan, cell, side ^ 2)))
    };
    Grid::lattice(rows, columns, |row, column| {
        let wall_at = |(down, right): (isize, isize)| {
            let place = row.checked_add_signed(down).zip(column.checked_add_signed(right));
            place.is_some_and(|(row, column)| is_wall(row, column))
        };
        let walls: usize = match (row % 2, column % 2) {
            (0, 0) => (0..4).filter(|&side| wall_at(SIDES[side])).map(|side| 1 << side).sum(),
            (0, 1) if is_wall(row, column) => 1 | 4,
            (1, 0) if is_wall(row, column) => 2 | 8,
            _ => 0,
        };
        let cell = (row / 2).min(rows - 1) * columns + (column / 2).min(columns - 1);
        let is_edge = row == 0 || column == 0 || row == 2 * rows || column == 2 * columns;
        if walls > 0 || is_edge {
            return Cell::solid(PLAIN, CORNERS[walls]);
        }
        floor(cell, row % 2 + column % 2 == 2)
    })
    .with(Border::None)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = numbers_of(sheet.whole_answer())?;
    let plan = small(sheet.read(|input| read(input, ' '))?)?;
    let regions = rooms(&plan);
    let (rooms, sizes) = (firsts(&regions, |_| true), regions.iter().counts());
    let largest = (0..rooms.len()).rev().max_by_key(|&room| sizes[&rooms[room]]).ok_or(Untrue)?;
    confirm(answer == [rooms.len(), sizes[&rooms[largest]]])?;

    let floor = |room: usize, is_labelled: bool| {
        let style = if room == largest { GOLD } else { tint(room) };
        let name = if room == largest { letter(room) } else { letter(room).to_ascii_lowercase() };
        Cell::new(style, if is_labelled { name } else { ' ' })
    };
    let room_of = |cell: usize| rooms.partition_point(|&first| first < regions[cell]);
    let grid = walled(&plan, |cell, is_labelled| floor(room_of(cell), is_labelled));
    let listed = if rooms.len() <= 9 { 0..rooms.len() } else { largest..largest + 1 };
    let grid = listed.fold(grid, |grid, room| {
        grid.key(floor(room, true), amount(sizes[&rooms[room]], Words("cell", "格")))
    });
    let again = Words(", with a again after z", "，z 之后再从 a 开始").when(rooms.len() > 26);
    let count = amount(answer[0], Words("room", "个房间"));
    let size = amount(answer[1], Words("cell", "格"));
    let headline = tr!("{count}, the largest of {size}", "{count}，最大的有 {size}");
    let caption = tr!(
        "Each room has its own letter{again}. The largest is in capitals.",
        "每个房间用一个字母表示{again}。最大的房间用大写字母。"
    );
    picture(headline, grid.drawn(sheet.width), caption)
}
