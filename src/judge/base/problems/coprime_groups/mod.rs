//! Oracle: the fewest groups for every subset, trying each of its subsets as one group.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    heavy: &[("full", |dice| numbers(dice, 10, 8))],
    full_size: &[
        ("tangled", |dice| numbers(dice, 10, 8)),
        ("most_groups", |_| ten([10_000; 10])),
        ("largest_factors", |_| ten([9973, 9973, 9973, 9998, 4999, 9967, 9967, 9409, 97, 1])),
        ("ring_of_clashes", |_| {
            let primes = [53, 59, 61, 67, 71, 73, 79, 83, 89, 97];
            ten([0, 3, 6, 1, 4, 7, 2, 5, 8, 9].map(|i| primes[i] * primes[(i + 1) % 10]))
        }),
    ],
    ..Kit::new(generate, solve)
};

fn ten(values: [usize; 10]) -> String {
    line([10]) + &line(values)
}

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
    if dice.chance(dice.size) {
        return line([n]) + &line(evenly_tangled(dice, n));
    }
    let primes = dice.int(n.min(6)..=8);
    numbers(dice, n, primes)
}

/// Each prime makes just two numbers clash, so no number stands out as the one to place first.
fn evenly_tangled(dice: &mut Dice, n: usize) -> Vec<usize> {
    let mut values = vec![1; n];
    for prime in [53, 47, 43, 41, 37, 31, 29, 23, 19, 17, 13, 11, 7, 5, 3, 2] {
        let fitting = values.iter().positions(|value| value * prime <= 10_000);
        dice.shuffled(fitting).into_iter().take(2).for_each(|i| values[i] *= prime);
    }
    values
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn read(input: &mut Scan) -> Option<Vec<usize>> {
    let n = input.int(1..=10)?;
    input.list(n, 1..=10_000)
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let values = read(input)?;
    oracle(move || {
        let n = values.len();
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
