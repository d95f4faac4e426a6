//! Oracle: Bellman-Ford, sweeping forwards and backwards until no distance falls.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[
    &MAIN,
    &up_to::<182, false>().named("up to 182"),
    &up_to::<150, true>().named("spaced"),
    &SPOJ,
];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: larger_of_two,
    heavy: &[
        ("dense", |dice| text::<false>(matrix(dice, [1000, 1000], 10))),
        ("one_source", |dice| text::<false>(matrix(dice, [1000, 1000], 0))),
    ],
    ..up_to::<1000, false>()
};

const fn up_to<const SIDE: usize, const SPACED: bool>() -> Kit {
    Kit {
        full_size: &[
            ("one_row", |_| text::<SPACED>(last_corner([1, SIDE]))),
            ("one_column", |_| text::<SPACED>(last_corner([SIDE, 1]))),
            ("farthest", |_| text::<SPACED>(last_corner([SIDE; 2]))),
            ("sparse", |dice| text::<SPACED>(matrix(dice, [SIDE; 2], 1))),
            ("half_ones", |_| {
                text::<SPACED>(Table::drawn([SIDE; 2], MARKS, |_, row, _| row < SIDE / 2))
            }),
            ("nearly_all_ones", |dice| text::<SPACED>(matrix(dice, [SIDE; 2], 99))),
        ],
        ..Kit::new(generate::<SPACED>, solve::<SIDE, SPACED>)
    }
}

const SPOJ: Kit = Kit {
    format: "counted",
    full_size: &[("every_shape", |dice| set_apart(each_of(up_to::<182, false>().full_size, dice)))],
    ..Kit::new(
        |dice| set_apart(dice.cases(generate::<false>)),
        |input| input.counted(ANY, solve::<182, false>),
    )
};

const MARKS: [char; 2] = ['1', '0'];

fn text<const SPACED: bool>(matrix: Table<char>) -> String {
    line(matrix.size()) + &if SPACED { matrix.spaced() } else { matrix.unspaced() }
}

/// A count, then the cases with blank lines between them.
fn set_apart(cases: Vec<String>) -> String {
    line([cases.len()]) + &cases.join("\n")
}

fn matrix(dice: &mut Dice, size: [usize; 2], ones: usize) -> Table<char> {
    let matrix = Table::scattered(dice, size, MARKS, ones);
    let cell = matrix.any_cell(dice);
    matrix.with(cell, '1')
}

fn last_corner([rows, columns]: [usize; 2]) -> Table<char> {
    Table::new(rows, columns, || '0').with(rows * columns - 1, '1')
}

fn generate<const SPACED: bool>(dice: &mut Dice) -> String {
    let size = [dice.grown(1..=80), dice.grown(1..=80)];
    let ones = dice.pick(&[0, 0, 1, 5, 20, 50, 100]);
    text::<SPACED>(matrix(dice, size, ones))
}

fn read(input: &mut Scan, side: usize, is_spaced: bool) -> Option<Table<char>> {
    let [rows, columns] = input.ints(1..=side)?;
    input.spaced([rows, columns], if is_spaced { columns } else { 1 }, "01")
}

fn solve<const SIDE: usize, const SPACED: bool>(input: &mut Scan) -> Option<Oracle> {
    let matrix = read(input, SIDE, SPACED)?;
    let [rows, columns] = matrix.size();
    matrix.cells.iter().find(|&&digit| digit == '1')?;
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
