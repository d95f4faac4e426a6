//! The matrix beside its distances, which cool from red to blue.

use super::*;

pub const SEARCH: Search = Search::Map(
    |sheet, numbering| numbering.grids(read(&mut sheet.input, ANY, false)?.map(|_| true)),
    Words("It starts from every 1 of the matrix at once.", "搜索从矩阵中所有的 1 同时出发。"),
);

pub fn draw(sheet: &mut Sheet) -> Drawn {
    if sheet.first_line.len() == 1 {
        sheet.skip_count()?;
    }
    let matrix = sheet.read(|input| read(input, ANY, false));
    let answer = sheet.answer(matrix.as_ref().map_or(ANY, |matrix| matrix.rows));
    let matrix = small(matrix?)?;
    let [rows, columns] = matrix.size();
    let distances = numbers_of(answer)?;
    confirm(distances.len() == rows * columns)?;
    // Only the true distances are 0 at the ones and elsewhere one more than the least beside them.
    let due = |cell: usize| match matrix.cells[cell] {
        '1' => Some(0),
        _ => matrix.neighbours(cell, SIDES).map(|other| distances[other] + 1).min(),
    };
    confirm(distances.iter().enumerate().all(|(cell, &distance)| due(cell) == Some(distance)))?;

    let farthest = distances.iter().fold(0, |farthest, &distance| distance.max(farthest));
    let heat = |distance: usize| heat(distance, farthest);
    let digit = |&mark: &char| Cell::new(if mark == '1' { heat(0) } else { DIM }, mark);
    let given = Grid::new(columns, matrix.cells.iter().map(digit));
    let found = Grid::new(columns, distances.iter().map(|&d| Cell::new(heat(d), d)));
    let boards = [(Words("matrix", "矩阵"), given), (Words("distances", "距离"), found)];
    let headline = tr!("distances of up to {farthest}", "下面的距离矩阵，最大为 {farthest}");
    let body =
        strip(boards.map(|(title, grid)| titled(title, grid.drawn(sheet.width))), sheet.width);
    let caption = Words(
        "A distance counts the steps up, down, left and right to the nearest 1.",
        "距离是沿上下左右走到最近的 1 所需的步数。",
    );
    picture(headline, body, caption)
}
