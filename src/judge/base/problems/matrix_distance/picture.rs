//! The distances, with the ones of the matrix picked out.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    if sheet.first_line.len() == 1 {
        sheet.skip_count()?;
    }
    let matrix = sheet.read(|input| read(input, ANY, false));
    let answer = sheet.answer(matrix.as_ref().map_or(ANY, |matrix| matrix.rows));
    let matrix = small(matrix?)?;
    let distances = numbers_of(answer)?;
    confirm(distances.len() == matrix.cells.len())?;
    // Only the true distances are 0 at the ones and elsewhere one more than the least beside them.
    let due = |cell: usize| match matrix.cells[cell] {
        '1' => Some(0),
        _ => matrix.neighbours(cell, SIDES).map(|other| distances[other] + 1).min(),
    };
    confirm(distances.iter().enumerate().all(|(cell, &distance)| due(cell) == Some(distance)))?;
    let farthest = distances.iter().fold(0, |farthest, &distance| distance.max(farthest));
    let cells = distances.iter().map(|&it| Cell::new(if it == 0 { GOLD } else { PLAIN }, it));
    let headline = tr!("distances of up to {farthest}", "下面的距离矩阵，最大为 {farthest}");
    let caption = Words(
        "A distance counts the steps up, down, left and right to the nearest 1 of the matrix, \
         where it is 0.",
        "距离是沿上下左右走到矩阵中最近的 1 所需的步数，所以 1 所在的格子距离为 0。",
    );
    picture(headline, grid(matrix.columns, cells, sheet.width), caption)
}
