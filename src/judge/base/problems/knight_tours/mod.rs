//! Oracle: backtracking with no cuts and no memory.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: |case, _| nth(case, 1) * nth(case, 2),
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
    ..Kit::new(generate, |input| input.counted(9, solve)).answered_by(include_str!("answers.txt"))
};

fn boards(cases: &[[usize; 4]]) -> String {
    with_count(cases.iter().map(line).collect())
}

fn four_by_seven(_: &mut Dice) -> String {
    with_count((0..9).map(|at| line([4, 7, at / 7, at % 7])).collect())
}

/// How many tours end on each square.
fn endings(
    rows: usize,
    columns: usize,
    start: usize,
    budget: &mut Budget,
) -> Result<Vec<usize>, Undrawn> {
    let mut ends = Table::new(rows, columns, || 0);
    let jumps = (0..rows * columns).map(|square| ends.neighbours(square, KNIGHT).collect_vec());
    let (jumps, mut tours) =
        (jumps.collect_vec(), vec![(start, 1_u64 << start, rows * columns - 1)]);
    while let Some((square, visited, left)) = tours.pop() {
        budget.step()?;
        ends.cells[square] += usize::from(left == 0);
        let open = jumps[square].iter().filter(|&next| visited >> next & 1 == 0);
        tours.extend(open.map(|&next| (next, visited | 1 << next, left - 1)));
    }
    Ok(ends.cells)
}

/// The board has at most 64 squares.
pub fn count_tours(rows: usize, columns: usize, start: usize) -> usize {
    let ends =
        endings(rows, columns, start, &mut Budget::new(std::time::Duration::from_secs(1 << 30)));
    ends.expect("there is time").iter().sum()
}

fn generate(dice: &mut Dice) -> String {
    with_count(dice.cases(|dice| {
        // Larger boards take many times as long, and are left to the full-size inputs.
        let squares = dice.grown(1..=25);
        // Boards with a side under 3 have no tours, bar the 1×1, so they come up less often.
        let side = dice.pick(&[1, 2, 3, 3, 3, 4, 4, 4, 5, 5]).min(squares);
        let size = dice.shuffled([side, squares.div_ceil(side).min(25 / side).min(9)]);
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
