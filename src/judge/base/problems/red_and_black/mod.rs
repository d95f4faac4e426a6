//! Oracle: union-find.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &SINGLE];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: larger_of_two,
    heavy: &[("many", |dice| dice.many(2000, |dice| floor(dice, [20, 20], 20)).concat() + "0 0\n")],
    full_size: &[
        ("every_shape", |dice| each_of(SINGLE.full_size, dice).concat() + "0 0\n"),
        ("most_cases", |dice| dice.many(500, generate).concat() + "0 0\n"),
    ],
    ..Kit::new(
        |dice| dice.cases(generate).concat() + "0 0\n",
        |input| input.until("0 0", ANY, solve),
    )
};

const SINGLE: Kit = Kit {
    format: "single",
    full_size: &[
        ("one_row", |dice| floor(dice, [1, 20], 0)),
        ("one_column", |dice| floor(dice, [20, 1], 0)),
        ("mixed", |dice| floor(dice, [20, 20], 25)),
        ("spiral", |_| text(Table::drawn([20, 20], ['.', '#'], spiral), 0)),
        ("widest_frontier", |_| text(Table::new(20, 20, || '.'), 210)),
        ("all_black", |_| text(Table::new(20, 20, || '.'), 399)),
    ],
    ..Kit::new(generate, solve)
};

fn text(floor: Table<char>, start: usize) -> String {
    line([floor.columns, floor.rows]) + &floor.with(start, '@').unspaced()
}

fn floor(dice: &mut Dice, size: [usize; 2], red: usize) -> String {
    let floor = Table::scattered(dice, size, ['#', '.'], red);
    let start = floor.any_cell(dice);
    text(floor, start)
}

fn generate(dice: &mut Dice) -> String {
    let size = [dice.grown(1..=20), dice.grown(1..=20)];
    let red = dice.pick(&[0, 20, 35, 45, 100]);
    floor(dice, size, red)
}

/// The floor, and where you stand.
fn read(input: &mut Scan) -> Option<(Table<char>, usize)> {
    let [columns, rows] = input.ints(1..=20)?;
    let floor = input.marks(rows, columns, ".#@")?;
    floor.only('@').map(|start| (floor, start))
}

fn reached(floor: &Table<char>, start: usize) -> Vec<usize> {
    let regions = floor.regions(SIDES, |a, b| floor.cells[a] != '#' && floor.cells[b] != '#');
    regions.iter().positions(|&region| region == regions[start]).collect()
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let (floor, start) = read(input)?;
    oracle(move || reached(&floor, start).len())
}
