//! A search over the cells of a map, each drawn with its place in the order of the visits.

use super::trace::{Trace, numbers_in};
use super::{Cell, Grid, Lines, Table, Words, heat, small, strip, titled};

/// Puts the visits of a search on a map.
pub struct Numbering<'a> {
    pub(super) trace: &'a Trace,
    /// Whether there is room for only one digit in a cell.
    pub(super) is_narrow: bool,
    pub(super) width: usize,
}

impl Numbering<'_> {
    /// The `open` cells in the order of the visits, and then with their distances if those are
    /// recorded, each under its title.
    pub fn of(&self, open: &Table<bool>) -> Option<Vec<(Words, Vec<Cell>)>> {
        let ground = open.map(|&is_open| if is_open { Cell::empty() } else { Cell::wall() }).cells;
        let mut boards = vec![(Words("order of the visits", "访问顺序"), ground.clone())];
        for (visit, i) in self.trace.visits.iter().zip(0..) {
            let [ref distance @ .., row, column] = numbers_in(&visit.state)[..] else {
                return None;
            };
            let is_inside = row < open.rows && column < open.columns;
            let cell = is_inside.then(|| row * open.columns + column)?;
            let tenth = i * 10 / self.trace.visits.len();
            let look =
                if visit.found.is_some() && !self.is_narrow { Cell::marked } else { Cell::new };
            boards[0].1[cell] = look(heat(tenth, 9), if self.is_narrow { tenth } else { i + 1 });
            if let (&[distance], false) = (distance, self.is_narrow) {
                boards.resize_with(2, || (Words("distance", "距离"), ground.clone()));
                boards[1].1[cell] = look(heat(tenth, 9), distance);
            }
        }
        Some(boards)
    }

    /// Draws the boards of [`Numbering::of`] as plain grids, unless they are too large.
    pub fn grids(&self, open: Table<bool>) -> Option<Lines> {
        let (open, width) = (small(open).ok()?, self.width);
        let grid = |(title, cells)| titled(title, Grid::new(open.columns, cells).drawn(width));
        Some(strip(self.of(&open)?.into_iter().map(grid), width))
    }

    pub(super) fn caption(&self, has_unreached: bool) -> Vec<Words> {
        let order = match self.is_narrow {
            true => Words(
                "A digit tells in which tenth of the search a cell was taken up: 0 first, 9 last.",
                "把搜索过程十等分，数字表示格子在哪一段被访问：0 最早，9 最晚。",
            ),
            false => Words(
                "The search took up 1 first, then 2, and so on.",
                "搜索先访问 1，再访问 2，依此类推。",
            ),
        };
        let goal = Words("It stopped at its goal, in [ ].", "到达 [ ] 中的目标后停止。");
        let goal = (self.trace.has_found() && !self.is_narrow).then_some(goal);
        let unreached = has_unreached.then_some(Words("It never took up a ·.", "· 没有被访问。"));
        [order].into_iter().chain(goal).chain(unreached).collect()
    }
}
