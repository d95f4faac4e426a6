//! Oracle: Dijkstra.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &SINGLE];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: larger_of_two,
    heavy: &[("full", full)],
    full_size: &[
        ("full", full),
        ("thin_and_odd", |dice| {
            let sizes = [[1, 499], [500, 499], [500, 2], [499, 1], [2, 500]];
            with_count(sizes.map(|size| board(dice, size, 50)).into())
        }),
        ("fewest_and_most_turns", |dice| {
            with_count(vec![mesh(FREE), mesh(TURNED), board(dice, [500; 2], 90)])
        }),
    ],
    ..Kit::new(|dice| with_count(dice.cases(generate)), |input| input.counted(5, solve))
};

const SINGLE: Kit = Kit {
    format: "single",
    full_size: &[
        ("one_row", |dice| board(dice, [1, 499], 50)),
        ("two_columns", |dice| board(dice, [500, 2], 50)),
        ("odd", |dice| board(dice, [500, 499], 50)),
        ("full", |dice| board(dice, [500; 2], 50)),
        ("mostly_rising", |dice| board(dice, [500; 2], 90)),
        ("all_free", |_| mesh(FREE)),
        ("most_turns", |_| mesh(TURNED)),
    ],
    ..Kit::new(generate, solve)
};

/// In a checkerboard, these make every wire that the current can use right, or every one wrong.
const FREE: [char; 2] = ['\\', '/'];
const TURNED: [char; 2] = ['/', '\\'];

fn mesh(tiles: [char; 2]) -> String {
    line([500; 2]) + &Table::drawn([500; 2], tiles, checkerboard).unspaced()
}

fn full(dice: &mut Dice) -> String {
    with_count(dice.many(5, |dice| board(dice, [500; 2], 50)))
}

fn board(dice: &mut Dice, size: [usize; 2], rising: usize) -> String {
    line(size) + &Table::scattered(dice, size, ['/', '\\'], rising).unspaced()
}

fn generate(dice: &mut Dice) -> String {
    let [rows, columns] = [dice.grown(1..=70), dice.grown(1..=70)];
    let to_even = usize::from((rows + columns) % 2 == 1 && dice.chance(70));
    let rising = dice.pick(&[0, 25, 50, 50, 75, 100]);
    board(dice, [rows, columns + to_even], rising)
}

fn read(input: &mut Scan) -> Option<Table<char>> {
    let [rows, columns] = input.ints(1..=500)?;
    input.marks(rows, columns, "/\\")
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let board = read(input)?;
    let [rows, columns] = board.size();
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
