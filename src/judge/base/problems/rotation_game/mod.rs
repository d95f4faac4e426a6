//! Oracle: BFS over all the placements of one value, then the first letter that brings any value
//! nearer, again and again.

mod picture;

use super::common::*;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: |_, answer| {
        answer.lines().map(|it| it.matches(|c| ('A'..='H').contains(&c)).count()).max().unwrap_or(0)
    },
    full_size: &[("most_cases", |dice| {
        (0..30).map(|i| needing(dice, if i < 2 { 11 } else { 10 - i % 7 })).join("") + "0\n"
    })],
    challenges: &[("deepest", |dice| needing(dice, 12) + "0\n")],
    needs: &[&[(ESTIMATE, |_| {
        "2 2 1 1 3 1 2 3 3 3 2 2 1 3 2 2 3 2 1 1 1 3 1 3\n".repeat(2) + "0\n"
    })]],
    ..Kit::new(generate, |input| input.until("0", 30, solve))
};

const ESTIMATE: Words = Words(
    "estimate: count the centre cells that lack its commonest value. A move mends at most one, so \
     turn back when they are more than the moves left",
    "估价：数出中间八格里有几格不是出现最多的那个数。一步至多改正一格，所以这个数超过剩余步数时就回溯",
);

/// A bit for each cell that holds a value.
pub type Placement = u32;

/// The lines of moves A to D, each starting at its letter.
const LINES: [[usize; 7]; 4] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
];
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

/// The results of moves A to H. E to H undo B, A, D and C.
pub fn moves(placement: Placement) -> [Placement; 8] {
    [(0, 1), (1, 1), (2, 1), (3, 1), (1, 6), (0, 6), (3, 6), (2, 6)].map(|(line, shift)| {
        let cells: [usize; 7] = LINES[line];
        (0..7).fold(placement, |moved, i| {
            moved & !(1 << cells[i]) | (placement >> cells[(i + shift) % 7] & 1) << cells[i]
        })
    })
}

fn placement(cells: &[usize]) -> Placement {
    cells.iter().map(|cell| 1 << cell).sum()
}

pub static DISTANCES: LazyLock<FxHashMap<Placement, usize>> =
    LazyLock::new(|| ball(placement(&CENTRE), usize::MAX, moves));

/// The fewest moves that gather a value, and that value.
fn nearest(board: [Placement; 3]) -> (usize, u8) {
    board.map(|value| DISTANCES[&value]).into_iter().zip(1..).min().expect("3 values")
}

fn text(board: &[Placement]) -> String {
    line((0..24).map(|cell| 1 + board.iter().take_while(|&value| value >> cell & 1 == 0).count()))
}

/// A random board that needs this many moves.
fn needing(dice: &mut Dice, moves: usize) -> String {
    dice.retry(|dice| {
        let cells = dice.shuffled(0..24);
        let board = [0, 8, 16].map(|first| placement(&cells[first..][..8]));
        (nearest(board).0 == moves).then(|| text(&board))
    })
}

fn generate(dice: &mut Dice) -> String {
    let cases = dice.cases(|dice| {
        let rest = dice.shuffled((0..24).filter(|cell| !CENTRE.contains(cell)));
        let mut board = dice.shuffled([&CENTRE, &rest[..8], &rest[8..]].map(placement));
        for _ in 0..dice.grown(0..=30) {
            let way = dice.int(0..=7);
            board.iter_mut().for_each(|value| *value = moves(*value)[way]);
        }
        text(&board)
    });
    cases.concat() + "0\n"
}

/// Where each of the three values stands.
fn read(input: &mut Scan) -> Option<[Placement; 3]> {
    let values = input.list(24, 1..=3)?;
    let cells =
        [1, 2, 3].map(|value| values.iter().positions(|&other| other == value).collect_vec());
    cells.iter().all(|cells| cells.len() == 8).then(|| cells.map(|cells| placement(&cells)))
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let mut board = read(input)?;
    oracle(move || {
        let mut letters = String::new();
        while nearest(board).0 > 0 {
            let options = (0..8).map(|way| board.map(|value| moves(value)[way])).zip('A'..);
            let best = options.min_by_key(|option| nearest(option.0).0).expect("8 moves");
            board = best.0;
            letters.push(best.1);
        }
        let (_, value) = nearest(board);
        format!("{}\n{value}", if letters.is_empty() { "No moves needed" } else { &letters })
    })
}
