//! Oracle: union-find.

use super::common::*;

pub const KIT: Kit = Kit {
    draw: Some(pictures::lake_counting::draw),
    heavy: &[
        ("mixed", |dice| field(dice, [1000, 1000], 40)),
        ("flooded", |dice| field(dice, [1000, 1000], 100)),
    ],
    judges: &[
        ("Luogu P1596", Own(&up_to::<100>())),
        ("POJ 2386", Own(&up_to::<100>())),
        ("OpenJudge 2386", Own(&up_to::<100>())),
        ("YBT 1249", Own(&up_to::<110>())),
    ],
    ..up_to::<1000>()
};

const fn up_to<const SIDE: usize>() -> Kit {
    Kit {
        full_size: &[
            ("one_row", |dice| field(dice, [1, SIDE], 50)),
            ("one_column", |dice| field(dice, [SIDE, 1], 50)),
            ("mixed", |dice| field(dice, [SIDE; 2], 40)),
            ("most_ponds", |_| text(Table::drawn([SIDE; 2], MARKS, dots))),
            ("spiral", |_| text(Table::drawn([SIDE; 2], MARKS, spiral))),
            ("flooded", |dice| field(dice, [SIDE; 2], 100)),
        ],
        is_oracle_fast: true,
        ..Kit::new(generate::<SIDE>, read::<SIDE>)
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

fn read<const SIDE: usize>(input: &mut Scan) -> Option<Oracle> {
    let [rows, columns] = input.ints(1..=SIDE)?;
    let field = input.marks(rows, columns, "W.")?;
    oracle(move || {
        let regions = field.regions(AROUND, |a, b| field.cells[a] == field.cells[b]);
        field
            .cells
            .iter()
            .enumerate()
            .filter(|&(cell, &c)| c == 'W' && regions[cell] == cell)
            .count()
    })
}
