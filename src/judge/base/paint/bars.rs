//! Pieces laid end to end, to scale as far as their labels allow.

use super::{DIM, Lines, Text, ink, plain, steps, tint, widest};
use itertools::Itertools;

const MOST_COLUMNS: usize = 60;
const MOST_COLUMNS_A_UNIT: usize = 5;

pub struct Bar {
    pub label: String,
    pub pieces: Vec<usize>,
}

/// Every bar has room for `capacity`, and dots fill what its pieces leave.
pub fn bars(bars: &[Bar], capacity: usize, width: usize) -> Lines {
    let labels = bars.iter().map(|bar| plain(&bar.label)).collect_vec();
    let room = width.saturating_sub(widest(&labels) + 2);
    let columns = match room.min(MOST_COLUMNS) {
        most if capacity > most => most,
        most => capacity * (most / capacity).min(MOST_COLUMNS_A_UNIT),
    };
    let needs = bars.iter().map(|bar| bar.least_widths(capacity).iter().sum());
    let columns = needs.filter(|&need| need <= room).fold(columns, usize::max);
    // The tints are staggered, so that a piece differs from the one above it.
    let rows = labels.into_iter().zip(bars).zip((0..).step_by(3));
    let rows = rows.map(|((label, bar), tint)| [label, bar.drawn(capacity, columns, tint)]);
    steps([""; 2], rows.collect(), width)
}

impl Bar {
    /// The sizes of the pieces, and then of the room that they leave.
    fn sizes(&self, capacity: usize) -> Vec<usize> {
        [&self.pieces[..], &[capacity - self.pieces.iter().sum::<usize>()]].concat()
    }

    fn least_widths(&self, capacity: usize) -> Vec<usize> {
        let labels = self.pieces.iter().map(|piece| piece.to_string().len() + 2);
        labels.chain([self.sizes(capacity)[self.pieces.len()].min(1)]).collect()
    }

    fn drawn(&self, capacity: usize, columns: usize, first_tint: usize) -> Text {
        let (sizes, mut widths) = (self.sizes(capacity), self.least_widths(capacity));
        let least: usize = widths.iter().sum();
        for _ in least..columns {
            // The part that is furthest short of its share gets the next column.
            let lack = |i: usize| (sizes[i] * columns) as i64 - (widths[i] * capacity) as i64;
            let shortest = (0..sizes.len()).max_by_key(|&i| lack(i)).expect("the room is a part");
            widths[shortest] += 1;
        }
        // A bar that cannot fit is given places to break.
        let gap = if least > columns { " " } else { "" };
        let pieces = self.pieces.iter().zip(&widths).zip(first_tint..).map(|((size, width), i)| {
            ink(tint(i), format!("[{size:^0$}]", width - 2)).glued() + gap
        });
        pieces.sum::<Text>() + ink(DIM, "·".repeat(widths[self.pieces.len()]))
    }
}
