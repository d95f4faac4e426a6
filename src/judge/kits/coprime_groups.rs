//! Oracle: the fewest groups for every subset, trying each of its subsets as one group.

use super::common::*;

pub const KIT: Kit =
    Kit { heavy: &[("full", |dice| numbers(dice, 10, 8))], ..Kit::new(generate, read) };

/// Products of a few small primes, so that who clashes with whom makes a tangled graph.
fn numbers(dice: &mut Dice, n: usize, primes: usize) -> String {
    let primes = &[2, 3, 5, 7, 11, 13, 17, 19][..primes];
    let values = dice.many(n, |dice| {
        let factors = dice.pick(&[0, 1, 1, 2, 2, 2, 2, 2, 2, 3]);
        dice.many(factors, |dice| dice.pick(primes)).iter().product::<usize>()
    });
    line([n]) + &line(values)
}

fn generate(dice: &mut Dice) -> String {
    let n = (dice.grown(1..=10) + dice.grown(0..=6)).min(10);
    if dice.chance(15) {
        return line([n]) + &line(dice.many(n, |dice| dice.int(1..=10_000)));
    }
    let primes = dice.int(n.min(6)..=8);
    numbers(dice, n, primes)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let n = input.int(1..=10)?;
    let values = input.list(n, 1..=10_000)?;
    oracle(move || {
        let is_group = |set: &usize| {
            let members = (0..n).filter(|i| set >> i & 1 == 1);
            members.array_combinations().all(|[i, j]| gcd(values[i], values[j]) == 1)
        };
        let groups = (1..1 << n).filter(is_group).collect_vec();
        let mut fewest = vec![0];
        for set in 1..1 << n {
            let inside = groups.iter().filter(|&group| set & group == *group);
            fewest.push(inside.fold(n, |best, group| best.min(fewest[set ^ group] + 1)));
        }
        fewest[fewest.len() - 1]
    })
}
