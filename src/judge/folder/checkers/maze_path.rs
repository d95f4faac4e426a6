//! Walks the route.

use super::{as_short, number, tokens};
use crate::text::{Words, tr};

/// What is printed before, between and after a cell's row and column. Each format has its own.
pub type Style = [&'static str; 3];

pub const BARE: Style = ["", " ", ""];
pub const TIGHT: Style = ["(", ",", ")"];
pub const LOOSE: Style = ["(", ", ", ")"];

/// An answer tells the format, however the input is laid out.
pub fn style_of(answer: &str) -> Style {
    match tokens(answer).next() {
        Some("(0,0)") => TIGHT,
        Some("(0,") => LOOSE,
        _ => BARE,
    }
}

/// The cells of `output`, if it is a route from corner to corner. The maze has `is_open` cells, row
/// after row.
pub fn walk(
    is_open: &[bool],
    columns: usize,
    [before, between, after]: Style,
    output: &str,
) -> Result<Vec<usize>, String> {
    let cell_of = |line: &str| -> Option<(usize, usize)> {
        let (row, column) = line.strip_prefix(before)?.strip_suffix(after)?.split_once(between)?;
        number(row).zip(number(column))
    };
    let (rows, mut cells) = (is_open.len() / columns, Vec::<usize>::new());
    for (line, number) in output.trim_end().lines().zip(1..) {
        let fault = |fault: String| {
            Err(tr!("line {number}: `{line:.40}` {fault}", "第 {number} 行：`{line:.40}` {fault}"))
        };
        let Some((row, column)) = cell_of(line.trim_end()) else {
            return fault(tr!(
                "is not a cell, as in `{before}0{between}0{after}`",
                "不是形如 `{before}0{between}0{after}` 的坐标"
            ));
        };
        let cell = (row < rows && column < columns).then(|| row * columns + column);
        let steps_from =
            |last: usize| row.abs_diff(last / columns) + column.abs_diff(last % columns);
        match (cell.filter(|&cell| is_open[cell]), cells.last()) {
            (None, _) => return fault(tr!("is not an open cell", "不是可以走的格子")),
            (Some(1..), None) => return fault(tr!("is not the top-left cell", "不是左上角的格子")),
            (Some(_), Some(&last)) if steps_from(last) != 1 => {
                return fault(tr!("is not beside the cell before it", "与前一个格子不相邻"));
            }
            (Some(cell), _) => cells.push(cell),
        }
    }
    let is_out = cells.last() == Some(&(is_open.len() - 1));
    is_out.then_some(cells).ok_or_else(|| {
        tr!("the route does not end at the bottom-right cell", "路线的终点不是右下角")
    })
}

/// Which cells are open, and the number of columns.
fn read(input: &str, style: Style) -> Option<(Vec<bool>, usize)> {
    let mut words = tokens(input);
    let mut size = || words.next()?.parse().ok().filter(|&size: &usize| size > 0);
    let [rows, columns] = match style {
        TIGHT => [size()?, size()?],
        LOOSE => [5, 5],
        _ => [size()?; 2],
    };
    let area = rows.checked_mul(columns)?;
    let is_open = Vec::from_iter(words.flat_map(str::chars).take(area).map(|digit| digit == '0'));
    (is_open.len() == area).then_some((is_open, columns))
}

pub fn check(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let style = style_of(expected);
    let (is_open, columns) =
        read(input, style).ok_or_else(|| tr!("the input is no maze", "输入不是一个迷宫"))?;
    let route = walk(&is_open, columns, style, output)?;
    as_short(route.len(), expected.trim_end().lines().count(), Words("cells", "格"))
}
