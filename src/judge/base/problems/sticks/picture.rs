//! The pieces in their sticks.

use super::*;

pub const SEARCH: Search = Search::Tree(
    Aim::First,
    |state, _| match *state {
        [1, 0, length] => Some(tr!("try length {length}", "尝试长度 {length}")),
        [stick, filled, length] => Some(tr!(
            "stick {stick} has {filled} of {length}",
            "第 {stick} 根已拼 {filled}/{length}"
        )),
        _ => None,
    },
    Words(
        "A step lays one piece, or starts the next stick. If every length fails, all the pieces \
         make one stick.",
        "每一步放入一段，或者开始拼下一根。如果每个长度都失败，就把所有小段拼成一根。",
    ),
);

/// Longer pieces are left out, as the solution leaves them.
const LONGEST: usize = 50;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Work {
    /// How many pieces of each length are left.
    stock: [u8; LONGEST + 1],
    /// What the stick in hand still lacks.
    room: usize,
    /// The piece laid last. No longer one follows it in the same stick.
    piece: usize,
}

fn moves(work: &Work, length: usize) -> Vec<Work> {
    let in_stock = (1..=LONGEST).rev().filter(|&piece| work.stock[piece] > 0);
    let (room, pieces) = match work.room {
        // The longest piece must go in some stick, and empty sticks are all alike.
        0 => (length, in_stock.take(1).collect_vec()),
        // Shorter pieces that fill this room could change places with one that does.
        room if work.stock.get(room).is_some_and(|&count| count > 0) => (room, vec![room]),
        room => (room, in_stock.filter(|&piece| piece <= work.piece).collect()),
    };
    let lay = |piece: usize| {
        let mut stock = work.stock;
        stock[piece] -= 1;
        Some(Work { stock, room: room.checked_sub(piece)?, piece })
    };
    pieces.into_iter().filter_map(lay).collect()
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let length = number_of(sheet.answer(1))?;
    let mut pieces = sheet.read(|input| read(input, ANY, ANY))?;
    let n = pieces.len();
    pieces.retain(|&piece| piece <= LONGEST);
    confirm(pieces.iter().sum::<usize>().is_multiple_of(length))?;
    let mut start = Work { stock: [0; LONGEST + 1], room: 0, piece: 0 };
    pieces.iter().for_each(|&piece| start.stock[piece] += 1);
    let is_done = |work: &Work| work.room == 0 && work.stock == [0; LONGEST + 1];
    let route =
        sheet.budget.any_route(start, is_done, |work| moves(work, length))?.ok_or(Untrue)?;
    let sticks = route[1..].split_inclusive(|work| work.room == 0).zip(1..);
    let sticks = sticks.map(|(stick, number)| Bar {
        label: tr!("stick {number}", "第 {number} 根"),
        pieces: stick.iter().map(|work| work.piece).collect(),
    });
    let sticks = sticks.collect_vec();
    let left_out = Words(" Pieces longer than 50 are left out.", "长度超过 50 的小段不计。");
    let left_out = left_out.when(pieces.len() < n);
    let count = amount(sticks.len(), Words("stick", "根木棒"));
    let headline = tr!("{length}, the length of {count}", "{length}，可以拼成 {count}");
    let caption = tr!(
        "Each [ ] is a piece. Together they make whole sticks.{left_out}",
        "每个 [ ] 是一小段，它们恰好拼成等长的木棒。{left_out}"
    );
    picture(headline, bars(&sticks, length, sheet.width), caption)
}
