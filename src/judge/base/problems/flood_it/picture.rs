//! The board after each move, with the flood and what has just joined it.

use super::*;
use std::cmp::Reverse;

pub const SEARCH: Search = Search::Moves(
    label,
    Words(
        "A state has the colour just painted, the number of flooded cells, the estimate h, which \
         counts the colours outside them, and the moves that are left.",
        "每个状态列出刚涂的颜色、已连通的格数、估价 h（其余格子的颜色数）和剩余的步数。",
    ),
);

fn label(state: &[usize], input: &mut Scan) -> Option<String> {
    // A state is two numbers and then 64 cells, each of which is 2 if it is flooded.
    let ([left, h, cells @ ..], parent) = state.split_first_chunk::<66>()?;
    let flood = cells.iter().positions(|&cell| cell == 2).collect_vec();
    let step = match flood.iter().find(|&&cell| parent.get(2 + cell).is_some_and(|&was| was != 2)) {
        Some(&joined) => tr!("paint {}", "涂成 {}", read(input)?.cells.get(joined)?),
        None => AT_START.to_string(),
    };
    let size = flood.len();
    Some(tr!(
        "{step}, {size} flooded, h={h}, {left} left",
        "{step}，连通 {size} 格，h={h}，剩 {left} 步"
    ))
}

/// A bit for each cell, eight to a row.
type Cells = u64;

/// The cells of each colour.
struct Board([Cells; 6]);

fn beside(cells: Cells) -> Cells {
    const LEFT_EDGE: Cells = 0x0101_0101_0101_0101;
    cells << 8 | cells >> 8 | (cells << 1 & !LEFT_EDGE) | (cells & !LEFT_EDGE) >> 1
}

impl Board {
    fn painted(&self, mut flood: Cells, colour: usize) -> Cells {
        while beside(flood) & self.0[colour] & !flood != 0 {
            flood |= beside(flood) & self.0[colour];
        }
        flood
    }

    /// The moves it would take if one that wipes out no colour could paint with all of them.
    fn least_moves(&self, mut flood: Cells) -> usize {
        let mut moves = 0;
        while self.0.iter().any(|cells| cells & !flood != 0) {
            let painted = [0, 1, 2, 3, 4, 5].map(|colour| self.painted(flood, colour));
            let wipes_out = |&i: &usize| painted[i] != flood && self.0[i] & !painted[i] == 0;
            flood = match (0..6).find(wipes_out) {
                Some(colour) => painted[colour],
                None => painted.iter().fold(flood, |all, cells| all | cells),
            };
            moves += 1;
        }
        moves
    }

    fn colour(&self, cell: usize) -> usize {
        self.0.iter().take_while(|&cells| cells >> cell & 1 == 0).count()
    }

    fn drawn(&self, n: usize, before: Cells, flood: Cells) -> Lines {
        let paint = tint(self.colour((flood & !before).trailing_zeros() as usize));
        let cell = |cell: usize| match self.colour(cell) {
            _ if before >> cell & 1 == 1 => Cell::solid(paint, '░'),
            colour if flood >> cell & 1 == 1 => Cell::marked(paint, colour),
            colour => Cell::new(tint(colour), colour),
        };
        board(n, (0..n * n).map(|i| cell(i / n * 8 + i % n)))
    }
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    let Table { rows: n, cells, .. } = sheet.read(read)?;
    let mut board = Board([0; 6]);
    for (i, colour) in cells.into_iter().enumerate() {
        board.0[colour] |= 1 << (i / n * 8 + i % n);
    }
    let moves = |&(flood, left): &(Cells, usize)| {
        let nexts = (0..6).map(|colour| board.painted(flood, colour)).filter(|&next| next != flood);
        let rated = nexts.map(|next| (board.least_moves(next), Reverse(next.count_ones()), next));
        rated.filter(|rated| rated.0 < left).sorted().map(|rated| (rated.2, left - 1)).collect()
    };
    let start = board.painted(1, board.colour(0));
    let is_full = |state: &(Cells, usize)| state.0.count_ones() as usize == n * n;
    let route = sheet.budget.any_route((start, answer), is_full, moves)?;
    let route = route.filter(|route| route.len() - 1 == answer).ok_or(Untrue)?;
    let mut boards = vec![titled(AT_START, board.drawn(n, 0, start))];
    for ((&(before, _), &(flood, _)), number) in route.iter().tuple_windows().zip(1..) {
        let colour = board.colour((flood & !before).trailing_zeros() as usize);
        let title = tr!("{number}. paint {colour}", "{number}. 涂成 {colour}");
        boards.push(titled(title, board.drawn(n, before, flood)));
    }
    let caption = match answer {
        0 => Words("The board is one colour already.", "棋盘已经是同一种颜色。"),
        _ => Words(
            "A move repaints ░, the flood from the top left, and the cells in [ ] join it.",
            "░ 是左上角所在的连通块。每一步给它换一种颜色，[ ] 中的格子随之并入。",
        ),
    };
    picture(amount(answer, Words("move", "步")), strip(boards, sheet.width), caption)
}
