//! Oracle: union-find.

use super::common::*;

pub const KIT: Kit = Kit {
    draw: Some(pictures::ridges_and_valleys::draw),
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
        ("flat", |dice| map(dice, 1000, 0, 0)),
    ],
    is_oracle_fast: true,
    ..Kit::new(generate, read)
};

const HIGHEST: usize = 1_000_000_000;

fn map(dice: &mut Dice, n: usize, low: usize, high: usize) -> String {
    line([n]) + &Table::new(n, n, || dice.int(low..=high)).spaced()
}

fn drawn(heights: [usize; 2], shape: Shape) -> String {
    line([1000]) + &Table::drawn([1000; 2], heights, shape).spaced()
}

fn generate(dice: &mut Dice) -> String {
    let n = dice.grown(1..=70);
    let spread = dice.pick(&[0, 1, 1, 2, 2, 4, 9, HIGHEST]);
    let low = dice.pick(&[0, 0, HIGHEST - spread]);
    map(dice, n, low, low + spread)
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let n = input.int(1..=1000)?;
    let map = input.table(n, n, 0..=HIGHEST)?;
    oracle(move || {
        let regions = map.regions(AROUND, |a, b| map.cells[a] == map.cells[b]);
        let regions_without = |spoils: fn(&usize, &usize) -> bool| {
            let mut counts = Vec::from_iter((0..n * n).map(|cell| regions[cell] == cell));
            for (cell, height) in map.cells.iter().enumerate() {
                if map.neighbours(cell, AROUND).any(|other| spoils(&map.cells[other], height)) {
                    counts[regions[cell]] = false;
                }
            }
            counts.into_iter().filter(|&counts| counts).count()
        };
        format!("{} {}", regions_without(usize::gt), regions_without(usize::lt))
    })
}
