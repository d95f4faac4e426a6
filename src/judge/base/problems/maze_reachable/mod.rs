//! Oracle: union-find.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &CORNERS];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    heavy: &[("many", |dice| with_count(dice.many(100, |dice| maze(dice, 100, 25))))],
    full_size: &[
        ("largest", |dice| with_count(dice.many(20, |dice| maze(dice, 100, 35)))),
        ("longest_routes", |_| {
            let ends: [(Shape, _); 4] =
                [(stairs, [99, 99]), (snake, [98, 0]), (spiral, [50, 48]), (shut_off, [99, 99])];
            let drawn = |shape| Table::drawn([100; 2], MARKS, shape).unspaced();
            let case = |(shape, [r, c]): (Shape, [usize; 2])| {
                line([100]) + &drawn(shape) + &line([0, 0, r, c])
            };
            with_count(ends.map(case).into())
        }),
        ("widest_frontier", |_| {
            let maze = line([100]) + &Table::drawn([100; 2], MARKS, forks).unspaced();
            with_count([2, 30, 62].map(|end| maze.clone() + &line([0, 0, end, end])).into())
        }),
        ("most_cases", |dice| with_count((0..1000).map(|i| maze(dice, 8 - i % 8, 30)).collect())),
    ],
    ..Kit::new(generate, |input| input.counted(ANY, |input| solve(read(input)?, ["NO", "YES"])))
};

/// One maze of any shape, to be crossed from corner to corner.
const CORNERS: Kit = Kit {
    format: "corners",
    full_size: &[
        ("one_row", |dice| corners(Table::scattered(dice, [1, 100], MARKS, 100))),
        ("one_column", |dice| corners(Table::scattered(dice, [100, 1], MARKS, 100))),
        ("mixed", |dice| corners(Table::scattered(dice, [100; 2], MARKS, 75))),
        ("longest_route", |_| corners(Table::drawn([100; 2], MARKS, stairs))),
        ("widest_frontier", |_| corners(Table::drawn([63; 2], MARKS, forks))),
        ("shut_off", |_| corners(Table::drawn([100; 2], MARKS, shut_off))),
    ],
    ..Kit::new(generate_corners, |input| solve(read_corners(input)?, ["No", "Yes"]))
};

const MARKS: [char; 2] = ['.', '#'];

/// All is open, but for a wall round the bottom-right cell.
fn shut_off([rows, columns]: [usize; 2], row: usize, column: usize) -> bool {
    row + column + 3 != rows + columns
}

fn corners(maze: Table<char>) -> String {
    let last = maze.cells.len() - 1;
    line(maze.size()) + &maze.with(0, '.').with(last, '.').unspaced()
}

fn maze(dice: &mut Dice, n: usize, blocked: usize) -> String {
    let mut maze = Table::scattered(dice, [n, n], ['#', '.'], blocked);
    let a = maze.any_cell(dice);
    let b = if dice.chance(10) { a } else { maze.any_cell(dice) };
    if dice.chance(60) {
        (maze.cells[a], maze.cells[b]) = ('.', '.');
    }
    line([n]) + &maze.unspaced() + &line([a / n, a % n, b / n, b % n])
}

fn generate(dice: &mut Dice) -> String {
    with_count(dice.cases(|dice| {
        let (n, blocked) = (dice.grown(1..=100), dice.pick(&[0, 20, 35, 40, 50, 100]));
        maze(dice, n, blocked)
    }))
}

fn generate_corners(dice: &mut Dice) -> String {
    let size = [dice.grown(1..=40), dice.grown(1..=40)];
    let open = dice.pick(&[100, 80, 70, 65, 50]);
    corners(Table::scattered(dice, size, MARKS, open))
}

/// A maze, and the two cells.
type Query = (Table<char>, [usize; 2]);

fn read(input: &mut Scan) -> Option<Query> {
    let n = input.int(1..=100)?;
    let maze = input.marks(n, n, ".#")?;
    let ends = input.list(4, 0..=n - 1)?;
    Some((maze, [ends[0] * n + ends[1], ends[2] * n + ends[3]]))
}

fn read_corners(input: &mut Scan) -> Option<Query> {
    let [rows, columns] = input.ints(1..=100)?;
    Some((input.marks(rows, columns, ".#")?, [0, rows * columns - 1]))
}

fn solve((maze, [a, b]): Query, words: [&'static str; 2]) -> Option<Oracle> {
    oracle(move || {
        let regions = maze.regions(SIDES, |a, b| maze.cells[a] == maze.cells[b]);
        words[usize::from(maze.cells[a] == '.' && regions[a] == regions[b])]
    })
}
