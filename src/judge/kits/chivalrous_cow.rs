//! Oracle: Dijkstra.

use super::common::*;

pub const KIT: Kit = Kit { heavy: &[("corner_to_corner", corners)], ..Kit::new(generate, read) };

fn jumps(map: &Table<char>) -> Option<usize> {
    let free = |cell| map.neighbours(cell, KNIGHT).filter(|&next| map.cells[next] != '*');
    dijkstra(map.cells.len(), map.only('K')?, |cell| free(cell).zip([1; 8]))[map.only('H')?]
}

fn with_ends(mut map: Table<char>, cow: usize, hay: usize) -> Option<String> {
    (map.cells[cow], map.cells[hay]) = ('K', 'H');
    jumps(&map).map(|_| line([map.columns, map.rows]) + &map.unspaced())
}

fn corners(dice: &mut Dice) -> String {
    dice.retry(|dice| with_ends(Table::scattered(dice, [150; 2], ['*', '.'], 10), 0, 150 * 150 - 1))
}

fn generate(dice: &mut Dice) -> String {
    dice.retry(|dice| {
        let size = [0; 2].map(|_| dice.grown(2..=40) + dice.int(0..=1));
        let obstacles = dice.pick(&[0, 20, 50, 65]);
        let map = Table::scattered(dice, size, ['*', '.'], obstacles);
        let (cow, hay) = (map.any_cell(dice), map.any_cell(dice));
        with_ends(map, cow, hay)
    })
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [columns, rows] = input.ints(1..=150)?;
    let jumps = jumps(&input.marks(rows, columns, "KH*.")?)?;
    oracle(move || jumps)
}
