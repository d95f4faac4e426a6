//! Oracle: all subsets.

mod picture;

use super::common::*;
use std::ops::RangeInclusive;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    measure: |case, _| nth(case, 2),
    full_size: &[
        ("heaviest", |dice| gifts(dice, 46, HEAVIEST / 2..=HEAVIEST)),
        ("few_fit", |dice| gifts(dice, 46, 1..=HEAVIEST / 2)),
        ("many_fit", |dice| gifts(dice, 46, HEAVIEST / 10..=HEAVIEST / 5)),
        ("most_different_sums", |dice| gifts(dice, 40, HEAVIEST / 40..=HEAVIEST / 15)),
        ("most_sums", |dice| gifts(dice, 46, HEAVIEST / 30..=HEAVIEST / 30)),
    ],
    ..Kit::new(generate, solve).answered_by(include_str!("answers.txt"))
};

const HEAVIEST: usize = i32::MAX as usize;

/// The weights are even and the capacity is odd, so no search can stop at an exact fit.
fn gifts(dice: &mut Dice, n: usize, weights: RangeInclusive<usize>) -> String {
    line([HEAVIEST, n]) + &column(dice.many(n, |dice| dice.int(weights.clone()).max(2) / 2 * 2))
}

fn generate(dice: &mut Dice) -> String {
    let n = dice.grown(1..=18);
    let heaviest = if dice.size < 20 { 9 } else { dice.pick(&[9, 99, 1 << 20, 1 << 28, HEAVIEST]) };
    let weights = dice.many(n, |dice| dice.int(1..=heaviest));
    let some: usize = weights.iter().filter(|_| dice.chance(50)).sum();
    let any = dice.int(1..=weights.iter().sum());
    let capacity = dice.pick(&[any, any, any, some, some.saturating_sub(1), 1, heaviest * n]);
    line([capacity.clamp(1, HEAVIEST), n]) + &column(weights)
}

/// The capacity, and the weights.
fn read(input: &mut Scan, most: usize, lightest: usize) -> Option<(usize, Vec<usize>)> {
    let [capacity, n] = input.ints(1..=HEAVIEST).filter(|&[_, n]| n <= most)?;
    Some((capacity, input.table(n, 1, lightest..=HEAVIEST)?.cells))
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let (capacity, weights) = read(input, 46, 1)?;
    oracle(move || {
        let mut totals = vec![0];
        for weight in weights {
            totals.extend(totals.clone().into_iter().map(|total| total + weight));
        }
        totals.into_iter().filter(|&total| total <= capacity).fold(0, usize::max)
    })
}
