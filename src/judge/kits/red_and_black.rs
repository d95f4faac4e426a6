//! Oracle: union-find.

use super::common::*;

pub const KIT: Kit = Kit {
    heavy: &[("many", |dice| dice.many(2000, |dice| floor(dice, [20, 20], 20)).concat() + "0 0\n")],
    ..Kit::new(generate, |input| input.until("0 0", usize::MAX, read))
};

fn floor(dice: &mut Dice, size: [usize; 2], red: usize) -> String {
    let mut floor = Table::scattered(dice, size, ['#', '.'], red);
    let start = floor.any_cell(dice);
    floor.cells[start] = '@';
    line([floor.columns, floor.rows]) + &floor.unspaced()
}

fn generate(dice: &mut Dice) -> String {
    let cases = dice.cases(|dice| {
        let size = [dice.grown(1..=20), dice.grown(1..=20)];
        let red = dice.pick(&[0, 20, 35, 45, 100]);
        floor(dice, size, red)
    });
    cases.concat() + "0 0\n"
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [columns, rows] = input.ints(1..=20)?;
    let floor = input.marks(rows, columns, ".#@")?;
    let start = floor.only('@')?;
    oracle(move || {
        let regions = floor.regions(SIDES, |a, b| floor.cells[a] != '#' && floor.cells[b] != '#');
        regions.iter().filter(|&&region| region == regions[start]).count()
    })
}
