//! The plan with its walls, and a letter for each room.

use super::*;

/// By the walls that meet there: 1 to the west, 2 north, 4 east, 8 south.
const CORNERS: [char; 16] =
    [' ', '╴', '╵', '┘', '╶', '─', '└', '┴', '╷', '┐', '│', '┤', '┌', '┬', '├', '┼'];

/// The lines of the plan, where each cell of `floor` takes `pitch` columns.
fn walled(plan: &Table<usize>, floor: &[Cell], pitch: usize) -> Lines {
    let [rows, columns] = plan.size();
    let wall = |row: usize, column: usize, side: usize| {
        row < rows && column < columns && has_wall(plan, row * columns + column, side)
    };
    let north = |row: usize, column| wall(row, column, 1) || wall(row.wrapping_sub(1), column, 3);
    let west = |row, column: usize| wall(row, column, 0) || wall(row, column.wrapping_sub(1), 2);
    let mut lines = vec![String::new(); 2 * rows + 2];
    for (row, column) in (0..=rows).cartesian_product(0..=columns) {
        let (east, south) = (north(row, column), west(row, column));
        let arms =
            [north(row, column.wrapping_sub(1)), west(row.wrapping_sub(1), column), east, south];
        lines[2 * row]
            .push(CORNERS[arms.iter().positions(|&arm| arm).map(|i| 1 << i).sum::<usize>()]);
        lines[2 * row] += &if east { "─" } else { " " }.repeat(pitch);
        lines[2 * row + 1].push(if south { '│' } else { ' ' });
        if row < rows && column < columns {
            lines[2 * row + 1] += &floor[row * columns + column].drawn(pitch);
        }
    }
    lines[..=2 * rows].iter().map(|line| line.trim_end().into()).collect()
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = numbers_of(sheet.whole_answer())?;
    let plan = sheet.read(|input| read(input, ' ')).and_then(small)?;
    let regions = rooms(&plan);
    let (rooms, sizes) = (firsts(&regions, |_| true), regions.iter().counts());
    let largest = rooms.iter().rev().max_by_key(|room| sizes[room]).ok_or(Untrue)?;
    confirm(answer == [rooms.len(), sizes[largest]])?;
    let floor = |first: &usize| match rooms.partition_point(|other| other < first) {
        room if first == largest => Cell::new(GOLD, letter(room)),
        room => Cell::new(tint(room), letter(room).to_ascii_lowercase()),
    };
    let pitch = if 4 * plan.columns < sheet.width { 3 } else { 1 };
    let count = amount(answer[0], Words("room", "个房间"));
    let size = amount(answer[1], Words("cell", "格"));
    let headline = tr!("{count}, the largest of {size}", "{count}，最大的有 {size}");
    let caption = Words(
        "Each room has its own letter, from a to z and round again. The largest is in capitals.",
        "每个房间用一个字母表示，z 之后再从 a 开始。最大的房间用大写字母。",
    );
    picture(headline, walled(&plan, &regions.iter().map(floor).collect_vec(), pitch), caption)
}
