//! Oracle: union-find.

use super::common::*;

pub const KIT: Kit = Kit {
    heavy: &[("many", |dice| counted(dice.many(100, |dice| maze(dice, 100, 25))))],
    ..Kit::new(generate, |input| input.counted(usize::MAX, read))
};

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
    counted(dice.cases(|dice| {
        let (n, blocked) = (dice.grown(1..=100), dice.pick(&[0, 20, 35, 40, 50, 100]));
        maze(dice, n, blocked)
    }))
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let n = input.int(1..=100)?;
    let maze = input.marks(n, n, ".#")?;
    let [row_a, column_a, row_b, column_b] = input.ints(0..=n - 1)?;
    oracle(move || {
        let regions = maze.regions(SIDES, |a, b| maze.cells[a] == maze.cells[b]);
        let (a, b) = (row_a * n + column_a, row_b * n + column_b);
        if maze.cells[a] == '.' && regions[a] == regions[b] { "YES" } else { "NO" }
    })
}
