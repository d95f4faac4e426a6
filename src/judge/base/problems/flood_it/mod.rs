//! Oracle: plain BFS over the flooded regions, with no estimate and no forced moves.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    full_size: &[
        ("six_colours", |dice| dice.many(20, |dice| coloured(dice, 8, 6)).concat() + "0\n"),
        ("four_colours", |dice| dice.many(20, |dice| coloured(dice, 8, 4)).concat() + "0\n"),
        ("every_size", |dice| (0..20).map(|i| coloured(dice, 7 - i % 6, 6)).join("") + "0\n"),
        ("most_regions", |_| [2, 3, 6].map(diagonals).concat() + "0\n"),
    ],
    needs: &[&[
        (IDLE_MOVES, |_| diagonals(2) + "0\n"),
        (ESTIMATE, |_| {
            line([8]) + &FEW_DETOURS.chars().chunks(8).into_iter().map(line).join("") + "0\n"
        }),
    ]],
    ..Kit::new(generate, |input| input.until("0", 20, solve))
        .answered_by(include_str!("answers.txt"))
};

const IDLE_MOVES: Words = Words(
    "redundancy: skip a colour that floods no new cell. That move leads back to the same board",
    "排除等效冗余：跳过不能并入新格子的颜色，这样的一步只会回到同一个状态",
);

const ESTIMATE: Words = Words(
    "estimate: count the colours outside the flooded region. Each needs a move of its own, so \
     turn back when they are more than the moves left",
    "估价：数出连通块之外还有几种颜色。每种颜色至少要用一步，所以颜色数超过剩余步数时就回溯",
);

/// 1,500 states with the estimate, and 2.7 million without.
const FEW_DETOURS: &str = "2113154221210203302223411114555505240325103154512151105241242145";

fn coloured(dice: &mut Dice, n: usize, colours: usize) -> String {
    line([n]) + &Table::new(n, n, || dice.int(0..=colours - 1)).spaced()
}

/// Every cell is a region of its own, and a move gains one diagonal.
fn diagonals(colours: usize) -> String {
    line([8]) + &(0..8).map(|row| line((row..row + 8).map(|diagonal| diagonal % colours))).join("")
}

fn generate(dice: &mut Dice) -> String {
    let cases = dice.cases(|dice| {
        let n = dice.grown(2..=8);
        // Large boards get few colours, to stay within the oracle's reach.
        let most = [6, 6, 6, 6, 5, 4, 3][n - 2];
        let colours = dice.pick(&[1, 2, 3, most - 1, most, most, most]);
        coloured(dice, n, colours)
    });
    cases.concat() + "0\n"
}

fn read(input: &mut Scan) -> Option<Table<usize>> {
    let n = input.int(2..=8).filter(|&n| n <= 8)?;
    input.table(n, n, 0..=5)
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let board = read(input)?;
    oracle(move || {
        let n = board.rows;
        let beside = (0..n * n).map(|cell| board.neighbours(cell, SIDES).map(|c| 1 << c).sum());
        let beside: Vec<u64> = beside.collect();
        let paint = |mut region: u64, colour: usize| {
            let joins = |region: u64, cell: usize| {
                board.cells[cell] == colour && region >> cell & 1 == 0 && beside[cell] & region != 0
            };
            while let Some(cell) = (0..n * n).find(|&cell| joins(region, cell)) {
                region |= 1 << cell;
            }
            region
        };
        let moves = |region: u64| [0, 1, 2, 3, 4, 5].map(|colour| paint(region, colour));
        ball(paint(1, board.cells[0]), usize::MAX, moves)[&(u64::MAX >> (64 - n * n))]
    })
}
