//! Oracle: Dijkstra.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: larger_of_two,
    heavy: &[("corner_to_corner", corners)],
    full_size: &[
        ("two_rows", |dice| farthest(Table::scattered(dice, [2, 150], MARKS, 100), 0)),
        ("three_columns", |dice| farthest(Table::scattered(dice, [150, 3], MARKS, 100), 449)),
        ("corner_to_corner", corners),
        ("open", |dice| farthest(Table::scattered(dice, [150; 2], MARKS, 100), 150 * 150 - 1)),
        ("widest_frontier", |dice| farthest(Table::scattered(dice, [150; 2], MARKS, 100), 11_325)),
        ("longest_route", |dice| farthest(Table::labyrinth(dice, [150; 2], MARKS, KNIGHT), 0)),
    ],
    ..Kit::new(generate, solve)
};

const MARKS: [char; 2] = ['.', '*'];

fn distances(map: &Table<char>, cow: usize) -> Vec<Option<usize>> {
    let free = |cell| map.neighbours(cell, KNIGHT).filter(|&next| map.cells[next] != '*');
    dijkstra(map.cells.len(), cow, |cell| free(cell).zip([1; 8]))
}

fn jumps(map: &Table<char>) -> Option<usize> {
    distances(map, map.only('K')?)[map.only('H')?]
}

fn with_ends(map: Table<char>, cow: usize, hay: usize) -> Option<String> {
    let map = map.with(cow, 'K').with(hay, 'H');
    jumps(&map).map(|_| line([map.columns, map.rows]) + &map.unspaced())
}

/// Puts the hay as far from the cow as she can get.
fn farthest(map: Table<char>, cow: usize) -> String {
    let hay = distances(&map, cow).iter().position_max();
    hay.and_then(|hay| with_ends(map, cow, hay)).expect("the cow can jump")
}

fn corners(dice: &mut Dice) -> String {
    dice.retry(|dice| with_ends(Table::scattered(dice, [150; 2], MARKS, 90), 0, 150 * 150 - 1))
}

fn generate(dice: &mut Dice) -> String {
    dice.retry(|dice| {
        let size = [0; 2].map(|_| dice.grown(2..=40) + dice.int(0..=1));
        let grass = dice.pick(&[100, 80, 50, 35]);
        let map = Table::scattered(dice, size, MARKS, grass);
        let (cow, hay) = (map.any_cell(dice), map.any_cell(dice));
        with_ends(map, cow, hay)
    })
}

fn read(input: &mut Scan) -> Option<Table<char>> {
    let [columns, rows] = input.ints(1..=150)?;
    input.marks(rows, columns, "KH*.")
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let jumps = jumps(&read(input)?)?;
    oracle(move || jumps)
}
