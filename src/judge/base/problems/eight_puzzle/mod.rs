//! Oracle: BFS over all the boards.

mod board;
mod picture;

use super::common::*;
use board::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &LUOGU, &AOJ, &ANY_ROUTE, &MANY];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    // A board with no solution ranks after the deepest, which need 31 moves.
    measure: |_, answer| if answer.contains("unsolvable") { 32 } else { answer.trim().len() },
    checker: Some(include_str!("checker.cpp")),
    heavy: &[("deepest", |_| spaced(DEEPEST[0]))],
    full_size: &[
        ("deepest", |_| spaced(DEEPEST[0])),
        ("other_deepest", |_| spaced(DEEPEST[1])),
        ("needs_a_lower_bound", |_| spaced(NEEDS_A_LOWER_BOUND)),
        ("found_again_sooner", |_| spaced(FOUND_AGAIN_SOONER)),
        ("far_and_unsolvable", |_| spaced(*b"x87654312")),
    ],
    needs: &[&[(ESTIMATE, |_| spaced(FEW_DETOURS))], &[(PARITY, |_| spaced(*b"21345678x"))]],
    ..Kit::new(generate, solve)
};

const ANY_ROUTE: Kit = Kit { format: "any route", ..MAIN };

const MANY: Kit = Kit {
    format: "many",
    generate: |dice| dice.cases(generate).concat(),
    read: |input| input.all(solve),
    full_size: &[("many", |dice| spaced(DEEPEST[0]) + &dice.many(20, generate).concat())],
    challenges: &[("most_cases", |dice| {
        each_of(MAIN.full_size, dice).concat() + &dice.many(200, generate).concat()
    })],
    ..ANY_ROUTE
};

const AOJ: Kit = Kit {
    format: "in rows",
    full_size: &[
        ("deepest", |_| in_rows(DEEPEST[0])),
        ("other_deepest", |_| in_rows(DEEPEST[1])),
        ("needs_a_lower_bound", |_| in_rows(NEEDS_A_LOWER_BOUND)),
        ("found_again_sooner", |_| in_rows(FOUND_AGAIN_SOONER)),
    ],
    needs: &[&[(ESTIMATE, |_| in_rows(FEW_DETOURS))]],
    ..Kit::new(
        |dice| in_rows(solvable(dice, &DISTANCES)),
        |input| count_moves(read(input, 3, 3, "0")?, &DISTANCES),
    )
};

const LUOGU: Kit = Kit {
    format: "ring",
    full_size: &[
        ("deepest", |dice| digits(needing(dice, &TO_RING, 30))),
        ("needs_a_lower_bound", |_| line(["805146723"])),
        ("found_again_sooner", |_| line(["653824170"])),
    ],
    needs: &[&[(ESTIMATE, |_| line(["067458231"]))]],
    ..Kit::new(
        |dice| digits(solvable(dice, &TO_RING)),
        |input| count_moves(read(input, 1, 1, "0")?, &TO_RING),
    )
};

const DEEPEST: [Board; 2] = [*b"8672543x1", *b"64785x321"];

/// A* takes a longer route here if its estimate is as little as an eighth too high.
const NEEDS_A_LOWER_BOUND: Board = *b"546127x83";

/// And here if it keeps the first route that it finds to each board.
const FOUND_AGAIN_SOONER: Board = *b"25138476x";

/// 26 moves. A* takes up under 200 boards, and BFS nearly all.
const FEW_DETOURS: Board = *b"87x654321";

const ESTIMATE: Words = Words(
    "estimate: add up how many steps each tile is from its place. At least that \
    many moves are left, so go on first from the board with the least moves made plus that sum",
    "估价：把每个数码到目标位置的曼哈顿距离加起来。至少还要走这么多步，所以先扩展“已走步数加这个和”最小的状态",
);

const PARITY: Words = Words(
    "feasibility: no move changes whether the eight tiles have an odd number of \
    pairs out of order. If they have, answer `unsolvable` with no search",
    "可行性剪枝：任何移动都不改变八个数码逆序对数的奇偶性。如果它是奇数，不必搜索，直接输出 `unsolvable`",
);

fn spaced(board: Board) -> String {
    line(board.map(char::from))
}

fn digits(board: Board) -> String {
    spaced(board).replace(' ', "").replace('x', "0")
}

fn in_rows(board: Board) -> String {
    board
        .chunks(3)
        .map(|row| line(row.iter().copied().map_into::<char>()))
        .join("")
        .replace('x', "0")
}

/// A random board that needs this many moves.
fn needing(dice: &mut Dice, distances: &Distances, moves: usize) -> Board {
    let boards = distances.iter().filter(|&(_, &distance)| distance == moves);
    dice.pick(&boards.map(|(&board, _)| board).sorted().collect_vec())
}

fn solvable(dice: &mut Dice, distances: &Distances) -> Board {
    let moves = dice.grown(0..=30);
    needing(dice, distances, moves)
}

fn generate(dice: &mut Dice) -> String {
    if dice.chance(dice.size) {
        return line(dice.shuffled(SOLVED.map(char::from)));
    }
    let steps = 0..dice.grown(0..=100);
    spaced(steps.fold(SOLVED, |board, _| dice.pick(&moves(board).collect_vec()).1))
}

/// A board on this many `lines` of this many `words`, with one of `gaps` for its gap.
fn read(input: &mut Scan, lines: usize, words: usize, gaps: &str) -> Option<Board> {
    let marks = input.spaced([lines, 9 / lines], words, &format!("12345678{gaps}"))?.cells;
    let board: Board =
        std::array::from_fn(|i| if gaps.contains(marks[i]) { b'x' } else { marks[i] as u8 });
    Some(board).filter(|board| board.iter().sorted().eq(&SOLVED))
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let board = read(input, 1, 9, "x")?;
    oracle(move || route(board).unwrap_or("unsolvable".into()))
}

/// For the formats that write the gap as `0`, and promise that the goal can be reached.
fn count_moves(board: Board, distances: &Distances) -> Option<Oracle> {
    let moves = *distances.get(&board)?;
    oracle(move || moves)
}
