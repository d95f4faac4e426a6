//! Boards side by side.

use super::{Lines, padded, plain, widest};
use std::fmt::Display;

const GAP: usize = 2;

/// Each board under its title, and as many to a row as fit in `width`.
pub fn strip(boards: impl IntoIterator<Item = (impl Display, Lines)>, width: usize) -> Lines {
    let mut lines = Lines::new();
    let (mut top, mut left) = (0, 0);
    for (title, mut board) in boards {
        board.insert(0, plain(format!(" {title}")));
        let columns = widest(&board);
        if left > 0 && left + columns > width {
            (top, left) = (lines.len(), 0);
        }
        lines.resize(lines.len().max(top + board.len()), String::new());
        for (line, part) in lines[top..].iter_mut().zip(board) {
            *line = padded(line, left) + &part;
        }
        left += columns + GAP;
    }
    lines
}
