//! Oracle: union-find.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &FROM_TWO];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    heavy: &[
        ("rough", |dice| map(dice, 1000, 0, HIGHEST)),
        ("plateaus", |dice| map(dice, 1000, 0, 1)),
    ],
    full_size: &[
        ("rough", |dice| map(dice, 1000, 0, HIGHEST)),
        ("high_plateaus", |dice| map(dice, 300, HIGHEST - 3, HIGHEST)),
        ("most_ridges", |_| drawn([1, 0], dots)),
        ("most_valleys", |_| drawn([0, 1 << 16], dots)),
        ("spiral", |_| drawn([2, 1], spiral)),
        ("widest_frontier", |_| drawn([2, 1], forks)),
        ("flat", |dice| map(dice, 1000, 0, 0)),
    ],
    ..Kit::new(generate::<1>, solve::<1>)
};

const FROM_TWO: Kit = Kit { format: "from two", generate: generate::<2>, read: solve::<2>, ..MAIN };

const HIGHEST: usize = 1_000_000_000;

fn map(dice: &mut Dice, n: usize, low: usize, high: usize) -> String {
    line([n]) + &Table::new(n, n, || dice.int(low..=high)).spaced()
}

fn drawn(heights: [usize; 2], shape: Shape) -> String {
    line([1000]) + &Table::drawn([1000; 2], heights, shape).spaced()
}

fn generate<const LEAST: usize>(dice: &mut Dice) -> String {
    let n = dice.grown(LEAST..=70);
    let spread = dice.pick(&[0, 1, 1, 2, 2, 4, 9, HIGHEST]);
    let low = dice.pick(&[0, 0, HIGHEST - spread]);
    map(dice, n, low, low + spread)
}

fn read(input: &mut Scan, least: usize) -> Option<Table<usize>> {
    let n = input.int(least..=1000)?;
    input.table(n, n, 0..=HIGHEST)
}

/// Each cell's region, then the ridges and the valleys. All go by their first cell.
fn survey(map: &Table<usize>) -> (Vec<usize>, [Vec<usize>; 2]) {
    let regions = map.regions(AROUND, |a, b| map.cells[a] == map.cells[b]);
    let kinds = [usize::gt, usize::lt].map(|spoils| {
        let mut is_spoilt = vec![false; regions.len()];
        for (cell, height) in map.cells.iter().enumerate() {
            is_spoilt[regions[cell]] |=
                map.neighbours(cell, AROUND).any(|other| spoils(&map.cells[other], height));
        }
        firsts(&regions, |first| !is_spoilt[first])
    });
    (regions, kinds)
}

fn solve<const LEAST: usize>(input: &mut Scan) -> Option<Oracle> {
    let map = read(input, LEAST)?;
    oracle(move || survey(&map).1.iter().map(Vec::len).join(" "))
}
