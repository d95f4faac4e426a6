//! Oracle: for each length, every subset of the pieces that can be laid end to end without one of
//! them crossing the end of a stick.

mod needs;
mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &up_to::<65, false>().named("up to 65"), &SINGLE];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    generate: |dice| dice.cases(generate).concat() + "0\n",
    read: |input| input.until("0", ANY, solve::<64>),
    ..up_to::<64, true>()
};

const SINGLE: Kit = Kit { format: "single", ..up_to::<64, false>() };

/// One case of at most `N` pieces. If `CLOSED`, a `0` follows each full-size input.
const fn up_to<const N: usize, const CLOSED: bool>() -> Kit {
    Kit {
        full_size: &[
            ("shortest_pieces", |_| text::<CLOSED>(vec![1; N])),
            ("longest_pieces", |_| text::<CLOSED>(vec![50; N])),
            ("longest_stick", |_| text::<CLOSED>([vec![50; N - 1], vec![49]].concat())),
            ("short_sticks", |dice| text::<CLOSED>(cut(dice, N, 57))),
            ("middling_sticks", |dice| text::<CLOSED>(cut(dice, N, 120))),
            ("long_sticks", |dice| text::<CLOSED>(cut(dice, N, 397))),
        ],
        needs: needs::all::<CLOSED>(),
        ..Kit::new(generate, solve::<N>).answered_by(include_str!("answers.txt"))
    }
}

fn text<const CLOSED: bool>(pieces: Vec<usize>) -> String {
    line([pieces.len()]) + &line(pieces) + if CLOSED { "0\n" } else { "" }
}

/// Shortens the pieces that would cross the end of a stick, and returns the total.
fn trim(pieces: &mut [usize], length: usize) -> usize {
    pieces.iter_mut().fold(0, |total, piece| {
        *piece = (*piece).min(length - total % length);
        total + *piece
    })
}

/// `n` pieces of whole sticks.
fn cut(dice: &mut Dice, n: usize, length: usize) -> Vec<usize> {
    dice.retry(|dice| {
        let mut pieces = dice.many(n, |dice| dice.int(1..=50));
        trim(&mut pieces, length).is_multiple_of(length).then(|| dice.shuffled(pieces))
    })
}

fn generate(dice: &mut Dice) -> String {
    if dice.chance(dice.size) {
        // Each stick can be made in several ways, and the first that is found often spoils the rest.
        let (sticks, length) = (dice.grown(3..=5), dice.int(20..=60));
        let pieces = dice.many(sticks, |dice| dice.thirds(length)).concat();
        return text::<false>(dice.shuffled(pieces));
    }
    let (n, longest) = (dice.grown(1..=16), dice.pick(&[3, 8, 15, 50]));
    let shortest = dice.pick(&[1, 1, longest / 3]);
    let mut pieces = dice.many(n, |dice| dice.int(shortest..=longest));
    if dice.chance(70) {
        // Cut whole sticks, as the story does.
        let length = dice.int(longest..=3 * longest);
        let mut total = trim(&mut pieces, length);
        while !total.is_multiple_of(length) && total > length {
            total -= pieces.pop().unwrap_or(0);
        }
    }
    text::<false>(dice.shuffled(pieces))
}

fn read(input: &mut Scan, most: usize, longest: usize) -> Option<Vec<usize>> {
    let n = input.int(1..=most)?;
    input.list(n, 1..=longest)
}

fn solve<const N: usize>(input: &mut Scan) -> Option<Oracle> {
    let pieces = read(input, N, 50)?;
    oracle(move || {
        let n = pieces.len();
        let works = |length: usize| {
            // How much of the last stick each subset fills.
            let mut filled = vec![None; 1 << n];
            filled[0] = Some(0);
            for (set, i) in (0..1 << n).cartesian_product(0..n).filter(|(set, i)| set >> i & 1 == 0)
            {
                if let Some(part) = filled[set].filter(|part| part + pieces[i] <= length) {
                    filled[set | 1 << i] = Some((part + pieces[i]) % length);
                }
            }
            filled[filled.len() - 1] == Some(0)
        };
        let total: usize = pieces.iter().sum();
        (1..total).find(|&length| total.is_multiple_of(length) && works(length)).unwrap_or(total)
    })
}
