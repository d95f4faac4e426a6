//! Rows of steps, in columns.

use super::{DIM, Lines, ink, padded, wrapped};
use textwrap::core::display_width;

/// The last column is not squeezed into fewer columns than this.
const LEAST_ROOM: usize = 16;

/// Whether a cell is empty, or a figure such as `12`, `1,024`, `2.5x` or `3 ms`.
fn is_figure(cell: &str) -> bool {
    cell.trim_end_matches([' ', 'm', 's', 'x']).chars().all(|c| "0123456789,.".contains(c))
}

/// The last column wraps under itself. On a terminal too narrow for that, whole rows wrap.
pub fn steps<const N: usize>(
    headings: [impl ToString; N],
    mut rows: Vec<[String; N]>,
    width: usize,
) -> Lines {
    let headings = headings.map(|heading| heading.to_string());
    let are_figures: [_; N] = std::array::from_fn(|i| rows.iter().all(|row| is_figure(&row[i])));
    if headings.iter().any(|heading| !heading.is_empty()) {
        rows.insert(0, headings.map(|it| if it.is_empty() { it } else { ink(DIM, it) }));
    }
    let widths: [_; N] =
        std::array::from_fn(|i| rows.iter().map(|row| display_width(&row[i])).max().unwrap_or(0));
    let indent = widths[..N - 1].iter().map(|width| width + 2).sum::<usize>();
    let indent = " ".repeat(if indent + LEAST_ROOM > width { 0 } else { indent });
    let line = |row: &[String; N]| {
        let aligned = |i: usize| match are_figures[i] {
            true => " ".repeat(widths[i] - display_width(&row[i])) + &row[i] + "  ",
            false => padded(&row[i], widths[i] + 2),
        };
        wrapped(&((0..N - 1).map(aligned).collect::<String>() + &row[N - 1]), width, &indent)
    };
    rows.iter().flat_map(line).collect()
}
