//! Oracle: for each length, every subset of the pieces that can be laid end to end without one of
//! them crossing the end of a stick.

use super::common::*;

pub const KIT: Kit = Kit::new(generate, |input| input.until("0", usize::MAX, read));

fn generate(dice: &mut Dice) -> String {
    let cases = dice.cases(|dice| {
        let (n, longest) = (dice.grown(1..=16), dice.pick(&[3, 8, 15, 50]));
        let shortest = dice.pick(&[1, 1, longest / 3]);
        let mut pieces = dice.many(n, |dice| dice.int(shortest..=longest));
        if dice.chance(70) {
            // Cut whole sticks, as the story does.
            let length = dice.int(longest..=3 * longest);
            let mut total = 0;
            for piece in &mut pieces {
                *piece = (*piece).min(length - total % length);
                total += *piece;
            }
            while total % length > 0 && total > length {
                total -= pieces.pop().unwrap_or(0);
            }
        }
        line([pieces.len()]) + &line(dice.shuffled(pieces))
    });
    cases.concat() + "0\n"
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let n = input.int(1..=64)?;
    let pieces = input.list(n, 1..=50)?;
    oracle(move || {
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
