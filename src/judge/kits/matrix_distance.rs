//! Oracle: Bellman-Ford, sweeping forwards and backwards until no distance falls.

use super::common::*;

pub const KIT: Kit = Kit {
    heavy: &[
        ("dense", |dice| matrix(dice, [1000, 1000], 10)),
        ("one_source", |dice| matrix(dice, [1000, 1000], 0)),
    ],
    ..Kit::new(generate, read)
};

fn matrix(dice: &mut Dice, size: [usize; 2], ones: usize) -> String {
    let mut matrix = Table::scattered(dice, size, ['1', '0'], ones);
    let cell = matrix.any_cell(dice);
    matrix.cells[cell] = '1';
    line(size) + &matrix.unspaced()
}

fn generate(dice: &mut Dice) -> String {
    let size = [dice.grown(1..=80), dice.grown(1..=80)];
    let ones = dice.pick(&[0, 0, 1, 5, 20, 50, 100]);
    matrix(dice, size, ones)
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [rows, columns] = input.ints(1..=1000)?;
    let matrix = input.marks(rows, columns, "01").filter(|matrix| matrix.cells.contains(&'1'))?;
    oracle(move || {
        let at_first = |&digit: &char| if digit == '1' { 0 } else { rows + columns };
        let (mut cells, mut before) = (matrix.cells.iter().map(at_first).collect_vec(), Vec::new());
        while cells != before {
            before = cells.clone();
            for cell in (0..cells.len()).chain((0..cells.len()).rev()) {
                for other in matrix.neighbours(cell, SIDES) {
                    cells[cell] = cells[cell].min(cells[other] + 1);
                }
            }
        }
        cells.chunks(columns).map(|row| row.iter().join(" ")).join("\n")
    })
}
