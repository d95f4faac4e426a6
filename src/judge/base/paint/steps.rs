//! Rows of steps, in columns.

use super::{DIM, Lines, Text, ink};

/// The last column is not squeezed into fewer columns than this.
const LEAST_ROOM: usize = 16;

/// The last column wraps under itself. On a terminal too narrow for that, whole rows wrap.
pub fn steps<const N: usize>(
    headings: [impl ToString; N],
    rows: Vec<[Text; N]>,
    width: usize,
) -> Lines {
    let headings = headings.map(|heading| heading.to_string());
    let has_headings = headings.iter().any(|heading| !heading.is_empty());
    let is_numeric: [bool; N] = std::array::from_fn(|i| rows.iter().all(|row| row[i].is_number()));
    let headings = has_headings.then(|| headings.map(|heading| ink(DIM, heading)));
    let rows = Vec::from_iter(headings.into_iter().chain(rows));
    let widths: [usize; N] =
        std::array::from_fn(|i| rows.iter().map(|row| row[i].width()).max().unwrap_or(0));
    let indent = widths[..N - 1].iter().map(|width| width + 2).sum::<usize>();
    let mut lines = Lines::new();
    for mut row in rows {
        let last = std::mem::take(&mut row[N - 1]);
        let aligned = |(cell, i): (Text, usize)| match is_numeric[i] {
            true => Text::blank(widths[i] - cell.width()) + cell + "  ",
            false => cell.padded(widths[i] + 2),
        };
        let mut start: Text = row.into_iter().zip(0..N - 1).map(aligned).sum();
        if indent + widths[N - 1].min(LEAST_ROOM) > width || last.width() == 0 {
            lines.extend((start + last).wrapped(width));
            continue;
        }
        for part in last.wrapped(width - indent) {
            lines.push(std::mem::take(&mut start).padded(indent) + part);
        }
    }
    lines
}
