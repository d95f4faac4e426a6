//! Oracle: union-find.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &SMALL, &up_to::<110>().named("up to 110")];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: larger_of_two,
    heavy: &[
        ("mixed", |dice| field(dice, [1000, 1000], 40)),
        ("flooded", |dice| field(dice, [1000, 1000], 100)),
    ],
    ..up_to::<1000>()
};

const SMALL: Kit = up_to::<100>().named("up to 100");

const fn up_to<const SIDE: usize>() -> Kit {
    Kit {
        full_size: &[
            ("one_row", |dice| field(dice, [1, SIDE], 50)),
            ("one_column", |dice| field(dice, [SIDE, 1], 50)),
            ("mixed", |dice| field(dice, [SIDE; 2], 40)),
            ("most_ponds", |_| text(Table::drawn([SIDE; 2], MARKS, dots))),
            ("spiral", |_| text(Table::drawn([SIDE; 2], MARKS, spiral))),
            ("widest_frontier", |_| text(Table::drawn([SIDE; 2], MARKS, forks))),
            ("flooded", |dice| field(dice, [SIDE; 2], 100)),
        ],
        ..Kit::new(generate::<SIDE>, solve::<SIDE>)
    }
}

const MARKS: [char; 2] = ['W', '.'];

fn text(field: Table<char>) -> String {
    line(field.size()) + &field.unspaced()
}

fn field(dice: &mut Dice, size: [usize; 2], water: usize) -> String {
    text(Table::scattered(dice, size, MARKS, water))
}

fn generate<const SIDE: usize>(dice: &mut Dice) -> String {
    let size = [dice.grown(1..=40), dice.grown(1..=SIDE.min(200))];
    let size = if dice.chance(50) { size } else { [size[1], size[0]] };
    let water = dice.pick(&[0, 10, 25, 40, 40, 60, 95, 100]);
    field(dice, size, water)
}

fn read(input: &mut Scan, side: usize) -> Option<Table<char>> {
    let [rows, columns] = input.ints(1..=side)?;
    input.marks(rows, columns, "W.")
}

/// Each cell's region, and the ponds. Both go by their first cell.
fn ponds(field: &Table<char>) -> (Vec<usize>, Vec<usize>) {
    let regions = field.regions(AROUND, |a, b| field.cells[a] == field.cells[b]);
    let ponds = firsts(&regions, |cell| field.cells[cell] == 'W');
    (regions, ponds)
}

fn solve<const SIDE: usize>(input: &mut Scan) -> Option<Oracle> {
    let field = read(input, SIDE)?;
    oracle(move || ponds(&field).1.len())
}
