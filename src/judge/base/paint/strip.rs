//! Boards side by side.

use super::{Lines, Text, plain, widest};
use std::fmt::Display;

pub(super) const GAP: usize = 2;

pub fn titled(title: impl Display, board: Lines) -> Lines {
    [vec![plain(format!(" {title}"))], board].concat()
}

/// As many boards to a row as fit in `width`.
pub fn strip(boards: impl IntoIterator<Item = Lines>, width: usize) -> Lines {
    let mut lines = Lines::new();
    let (mut top, mut left) = (0, 0);
    for board in boards {
        let columns = widest(&board);
        if left > 0 && left + columns > width {
            (top, left) = (lines.len(), 0);
        }
        lines.resize(lines.len().max(top + board.len()), Text::default());
        for (line, part) in lines[top..].iter_mut().zip(board) {
            *line = std::mem::take(line).padded(left) + part;
        }
        left += columns + GAP;
    }
    lines
}
