//! Oracle: Dijkstra.

use super::common::*;

pub const KIT: Kit = Kit {
    heavy: &[("full", |dice| counted(dice.many(5, |dice| board(dice, [500, 500], 50))))],
    ..Kit::new(generate, |input| input.counted(5, read))
};

fn board(dice: &mut Dice, size: [usize; 2], rising: usize) -> String {
    line(size) + &Table::scattered(dice, size, ['/', '\\'], rising).unspaced()
}

fn generate(dice: &mut Dice) -> String {
    counted(dice.cases(|dice| {
        let [rows, columns] = [dice.grown(1..=70), dice.grown(1..=70)];
        let to_even = usize::from((rows + columns) % 2 == 1 && dice.chance(70));
        let rising = dice.pick(&[0, 25, 50, 50, 75, 100]);
        board(dice, [rows, columns + to_even], rising)
    }))
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [rows, columns] = input.ints(1..=500)?;
    let board = input.marks(rows, columns, "/\\")?;
    oracle(move || {
        let point = |row: usize, column: usize| row * (columns + 1) + column;
        let mut wires = vec![Vec::new(); point(rows, columns) + 1];
        for ((r, c), &tile) in (0..rows).cartesian_product(0..columns).zip(&board.cells) {
            let falling = ('\\', point(r, c), point(r + 1, c + 1));
            for (wire, a, b) in [falling, ('/', point(r + 1, c), point(r, c + 1))] {
                wires[a].push((b, usize::from(tile != wire)));
                wires[b].push((a, usize::from(tile != wire)));
            }
        }
        let turns = dijkstra(wires.len(), 0, |from| wires[from].clone())[point(rows, columns)];
        turns.map_or("NO SOLUTION".into(), |turns| turns.to_string())
    })
}
