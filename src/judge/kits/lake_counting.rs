//! Oracle: union-find.

use super::common::*;

pub const KIT: Kit = Kit {
    heavy: &[
        ("mixed", |dice| field(dice, [1000, 1000], 40)),
        ("flooded", |dice| field(dice, [1000, 1000], 100)),
    ],
    ..Kit::new(generate, read)
};

fn field(dice: &mut Dice, size: [usize; 2], water: usize) -> String {
    line(size) + &Table::scattered(dice, size, ['W', '.'], water).unspaced()
}

fn generate(dice: &mut Dice) -> String {
    let size = [dice.grown(1..=40), dice.grown(1..=200)];
    let size = if dice.chance(50) { size } else { [size[1], size[0]] };
    let water = dice.pick(&[0, 10, 25, 40, 40, 60, 95, 100]);
    field(dice, size, water)
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [rows, columns] = input.ints(1..=1000)?;
    let field = input.marks(rows, columns, "W.")?;
    oracle(move || {
        let regions = field.regions(AROUND, |a, b| field.cells[a] == field.cells[b]);
        regions.iter().unique().filter(|&&first| field.cells[first] == 'W').count()
    })
}
