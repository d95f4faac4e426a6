//! Oracle: tries the sum of any two terms, so it does not rely on star chains.

mod picture;

use super::common::*;

pub const FORMATS: &[&Kit] = &[&MAIN, &UVA];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    checker: Some(include_str!("checker.cpp")),
    full_size: &[("every_n", |_| closed(1..=100)), ("falling", |_| closed((1..=100).rev()))],
    needs: &[&[(DOUBLING, |_| closed([96; 1000]))]],
    ..up_to::<100>()
};

const UVA: Kit = Kit {
    format: "up to 10,000",
    full_size: &[
        ("every_small_n", |_| closed(1..=300)),
        ("largest", |_| closed([10_000, 8192, 9216, 8193, 9984, 4097, 1])),
    ],
    needs: &[&[(DOUBLING, |_| closed([8192]))]],
    ..up_to::<10_000>().answered_by(include_str!("answers.txt"))
};

const DOUBLING: Words = Words(
    "feasibility: a step at most doubles the last term, so turn back when \
    doubling it at every step that is left falls short of n",
    "可行性剪枝：每一步至多让末项翻倍。如果剩下的每一步都翻倍也到不了 n，就回溯",
);

const fn up_to<const N: usize>() -> Kit {
    Kit { ..Kit::new(generate::<N>, |input| input.until("0", ANY, solve::<N>)) }
}

fn closed(targets: impl IntoIterator<Item = usize>) -> String {
    column(targets) + "0\n"
}

pub fn shortest_chain(n: usize) -> Vec<usize> {
    fn extend(chain: &mut Vec<usize>, n: usize, steps: usize) -> bool {
        let last = chain[chain.len() - 1];
        if steps == 0 {
            return last == n;
        }
        let lowest = (last + 1).max(n.div_ceil(1 << (steps - 1)));
        let mut sums = Vec::new();
        for (i, a) in chain.iter().enumerate().filter(|&(_, a)| 2 * a >= lowest) {
            sums.extend(chain[..=i].iter().map(|b| a + b).filter(|sum| (lowest..=n).contains(sum)));
        }
        sums.sort_unstable();
        sums.into_iter().dedup().any(|sum| {
            chain.push(sum);
            extend(chain, n, steps - 1) || chain.pop().is_none()
        })
    }
    let (mut chain, mut steps) = (vec![1], 0);
    while !extend(&mut chain, n, steps) {
        steps += 1;
    }
    chain
}

fn generate<const N: usize>(dice: &mut Dice) -> String {
    dice.cases(|dice| line([dice.grown(1..=N.min(300))])).concat() + "0\n"
}

fn read(input: &mut Scan, most: usize) -> Option<usize> {
    input.int(1..=most)
}

fn solve<const N: usize>(input: &mut Scan) -> Option<Oracle> {
    let n = read(input, N)?;
    oracle(move || shortest_chain(n).iter().join(" "))
}
