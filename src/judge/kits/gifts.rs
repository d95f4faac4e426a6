//! Oracle: all subsets.

use super::common::*;

pub const KIT: Kit = Kit::new(generate, read);

const HEAVIEST: usize = i32::MAX as usize;

fn generate(dice: &mut Dice) -> String {
    let n = dice.grown(1..=18);
    let heaviest = if dice.size < 20 { 9 } else { dice.pick(&[9, 99, 1 << 20, 1 << 28, HEAVIEST]) };
    let weights = dice.many(n, |dice| dice.int(1..=heaviest));
    let some: usize = weights.iter().filter(|_| dice.chance(50)).sum();
    let any = dice.int(1..=weights.iter().sum());
    let capacity = dice.pick(&[any, any, any, some, some.saturating_sub(1), 1, heaviest * n]);
    line([capacity.clamp(1, HEAVIEST), n]) + &column(weights)
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [capacity, n] = input.ints(1..=HEAVIEST).filter(|&[_, n]| n <= 46)?;
    let weights = input.table(n, 1, 1..=HEAVIEST)?.cells;
    oracle(move || {
        let total = |set: usize| (0..n).map(|i| weights[i] * (set >> i & 1)).sum::<usize>();
        (0..1 << n).map(total).filter(|&total| total <= capacity).fold(0, usize::max)
    })
}
