//! Oracle: BFS over all the placements of one value, then the first letter that brings any value
//! nearer, again and again.

use super::common::*;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub const KIT: Kit = Kit { seconds: 4, ..Kit::new(generate, |input| input.until("0", 30, read)) };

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

fn generate(dice: &mut Dice) -> String {
    let cases = dice.cases(|dice| {
        let rest = dice.shuffled((0..24).filter(|cell| !CENTRE.contains(cell)));
        let mut board = dice.shuffled([&CENTRE, &rest[..8], &rest[8..]].map(placement));
        for _ in 0..dice.grown(0..=30) {
            let way = dice.int(0..=7);
            board.iter_mut().for_each(|value| *value = moves(*value)[way]);
        }
        line(
            (0..24)
                .map(|cell| 1 + board.iter().take_while(|&value| value >> cell & 1 == 0).count()),
        )
    });
    cases.concat() + "0\n"
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let values = input.list(24, 1..=3)?;
    let cells =
        [1, 2, 3].map(|value| values.iter().positions(|&other| other == value).collect_vec());
    let mut board =
        cells.iter().all(|cells| cells.len() == 8).then(|| cells.map(|c| placement(&c)))?;
    oracle(move || {
        let nearest =
            |board: [Placement; 3]| board.map(|p| DISTANCES[&p]).into_iter().zip(1..).min();
        let mut letters = String::new();
        while let Some((1.., _)) = nearest(board) {
            let options = (0..8).map(|way| board.map(|value| moves(value)[way])).zip('A'..);
            let distance = |option: &([Placement; 3], char)| nearest(option.0).map(|pair| pair.0);
            let best = options.min_by_key(distance).expect("8 moves");
            board = best.0;
            letters.push(best.1);
        }
        let value: u8 = nearest(board).expect("3 values").1;
        format!("{}\n{value}", if letters.is_empty() { "No moves needed" } else { &letters })
    })
}
