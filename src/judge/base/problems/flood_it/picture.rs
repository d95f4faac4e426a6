//! The board after each move, with the flood and what has just joined it.

use super::*;
use std::cmp::Reverse;

/// A bit for each cell.
type Cells = u64;

fn has(cells: Cells, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

fn painted(board: &Table<usize>, mut flood: Cells, colour: usize) -> Cells {
    while let Some(joining) = (0..board.cells.len()).find(|&cell| {
        let is_alike = board.cells[cell] == colour && !has(flood, cell);
        is_alike && board.neighbours(cell, SIDES).any(|other| has(flood, other))
    }) {
        flood |= 1 << joining;
    }
    flood
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    let board = sheet.read(read)?;
    let colours_left = |flood: Cells| {
        let outside = board.cells.iter().enumerate().filter(|&(cell, _)| !has(flood, cell));
        outside.map(|(_, colour)| colour).unique().count()
    };
    let moves = |&(flood, left): &(Cells, usize)| {
        let nexts = (0..6).map(|colour| painted(&board, flood, colour));
        let hopeful = nexts.filter(|&next| next != flood && colours_left(next) < left);
        hopeful.sorted_by_key(|it| Reverse(it.count_ones())).map(|it| (it, left - 1)).collect()
    };
    let start = (painted(&board, 1, board.cells[0]), answer);
    let route = sheet.budget.any_route(start, &|state| colours_left(state.0) == 0, &moves)?;
    let route = route.filter(|route| route.len() - 1 == answer).ok_or(Untrue)?;
    let floods = [0].into_iter().chain(route.iter().map(|state| state.0));
    let boards = floods.tuple_windows().zip(0..).map(|((before, flood), number)| {
        let paint = board.cells[(flood & !before).trailing_zeros() as usize];
        let cells = board.cells.iter().enumerate().map(|(cell, &colour)| match colour {
            _ if has(before, cell) => Cell::new(tint(paint), '░'),
            _ if has(flood, cell) => Cell::marked(tint(paint), colour),
            _ => Cell::new(tint(colour), colour),
        });
        let title = tr!("{number}. paint {paint}", "{number}. 涂成 {paint}");
        (if number == 0 { plain(AT_START) } else { title }, grid(board.rows, cells, sheet.width))
    });
    let caption = Words(
        "A move repaints ░, the flood from the top left, and the cells in [ ] join it.",
        "░ 是左上角所在的连通块。每一步给它换一种颜色，[ ] 中的格子随之并入。",
    );
    picture(amount(answer, Words("move", "步")), strip(boards, sheet.width), caption)
}
