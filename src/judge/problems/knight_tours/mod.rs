//! Oracle: backtracking with no cuts and no memory.

mod picture;

use super::common::*;

pub const KIT: Kit = MAIN.judged_by(&[
    ("AcWing 1116", Own(&MAIN)),
    ("OpenJudge 4123", Own(&MAIN)),
    ("OpenJudge NOI 2.5/8465", Own(&MAIN)),
    ("YBT 1219", Own(&MAIN.within(1000, 64))),
]);

const MAIN: Kit = Kit {
    title: "Knight's Tours (马走日)",
    draw: Some(picture::draw),
    heavy: &[("four_by_seven", four_by_seven)],
    full_size: &[
        ("most_tours", |_| boards(&[[4, 7, 0, 0]])),
        ("last_square", |_| boards(&[[7, 4, 6, 3]])),
        ("longest_sides", |_| boards(&[[3, 9, 2, 8], [9, 3, 8, 0], [9, 2, 8, 1], [1, 9, 0, 8]])),
        ("most_cases", |_| {
            let small = [[3, 8, 2, 7], [4, 5, 0, 4], [7, 3, 6, 2], [3, 4, 0, 0], [1, 1, 0, 0]];
            boards(
                &[&[[5, 5, 4, 4], [6, 4, 5, 3], [5, 5, 2, 2], [4, 6, 1, 5]], &small[..]].concat(),
            )
        }),
    ],
    challenges: &[("four_by_seven", four_by_seven)],
    beyond_classic: &["four_by_seven", "heavy_5x7", "heavy_slowest", "heavy_typical"],
    ..Kit::new(generate, |input| input.counted(9, solve)).answered_by(include_str!("answers.txt"))
};

fn boards(cases: &[[usize; 4]]) -> String {
    with_count(cases.iter().map(line).collect())
}

fn four_by_seven(_: &mut Dice) -> String {
    with_count((0..9).map(|at| line([4, 7, at / 7, at % 7])).collect())
}

pub fn count_tours(rows: usize, columns: usize, start: usize) -> usize {
    fn from(square: usize, left: usize, jumps: &[Vec<usize>], visited: &mut [bool]) -> usize {
        visited[square] = true;
        let mut tours = usize::from(left == 0);
        for &next in &jumps[square] {
            if !visited[next] {
                tours += from(next, left - 1, jumps, visited);
            }
        }
        visited[square] = false;
        tours
    }
    let mut board = Table::new(rows, columns, || false);
    let jumps = (0..rows * columns).map(|square| board.neighbours(square, KNIGHT).collect());
    from(start, rows * columns - 1, &jumps.collect_vec(), &mut board.cells)
}

fn generate(dice: &mut Dice) -> String {
    with_count(dice.cases(|dice| {
        let squares = dice.grown(1..=28);
        // Boards with a side under 3 have no tours, bar the 1×1, so they come up less often.
        let side = dice.pick(&[1, 2, 3, 3, 3, 4, 4, 4, 5, 5]).min(squares);
        let size = dice.shuffled([side, squares.div_ceil(side).min(28 / side).min(9)]);
        line([size[0], size[1], dice.int(0..=size[0] - 1), dice.int(0..=size[1] - 1)])
    }))
}

/// The rows and columns of a board of at most `squares` squares, and the start.
fn read(input: &mut Scan, squares: usize) -> Option<[usize; 3]> {
    let is_legal = |&[n, m, x, y]: &[usize; 4]| x < n && y < m && n.saturating_mul(m) <= squares;
    let [rows, columns, row, column] = input.ints(0..=9).filter(is_legal)?;
    Some([rows, columns, row * columns + column])
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let [rows, columns, start] = read(input, 28)?;
    oracle(move || count_tours(rows, columns, start))
}
