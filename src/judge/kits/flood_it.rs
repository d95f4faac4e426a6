//! Oracle: plain BFS over the flooded regions, with no estimate and no forced moves.

use super::common::*;

pub const KIT: Kit = Kit::new(generate, |input| input.until("0", 20, read));

fn generate(dice: &mut Dice) -> String {
    let cases = dice.cases(|dice| {
        let n = dice.grown(2..=8);
        // Large boards get few colours, to stay within the oracle's reach.
        let most = [6, 6, 6, 6, 5, 4, 3][n - 2];
        let colours = dice.pick(&[1, 2, 3, most - 1, most, most, most]);
        line([n]) + &Table::new(n, n, || dice.int(0..=colours - 1)).spaced()
    });
    cases.concat() + "0\n"
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let n = input.int(2..=8)?;
    let board = input.table(n, n, 0..=5)?;
    oracle(move || {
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
