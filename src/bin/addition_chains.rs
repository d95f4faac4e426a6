//! # Addition Chains (加成序列)
//!
//! - Technique: Iterative deepening
//! - Judges: AcWing 170, LOJ 10021, POJ 2248, UVa 529
//!
//! **Task.** An addition chain rises from 1 to n, and each later term is the sum of two earlier
//! ones, or of one twice. Print a shortest chain.
//!
//! **Format.** Values of n, each at most 10,000, until `0` or the end of input. Prints a chain a
//! line.
//!
//! **Idea.** The tree of chains is deep, but the answer is shallow. So search depth first with 0
//! steps allowed, then 1, then 2, and try large terms first.
//!
//! **Why it is sound.**
//! - Only star chains are tried, in which each step adds something to the last term. They are known
//!   to include a shortest chain for every n below 12,509 (Knuth, TAOCP §4.6.3).
//! - A step at most doubles the last term, which bounds what the steps left can reach.
//! - If n has t factors of 2, at most t doublings can end the chain. The step before them adds the
//!   last two terms at best.
//! - Unless the last term divides n, some later step adds a term from before it.
//!
//! **Cost.** Exponential in the steps that are not doublings. Each n is searched only once.
//! The hardest take about 0.1 s, and all 10,000 together about 40 s.
//!
//! **Trap.** Doubling and adding 1 is not always shortest: 15 needs only six terms.

use classic_search::io;
use classic_search::read::int;
use proconio::input;
use rustc_hash::FxHashMap;

/// Whether `steps` more steps might lead to `n`, from a chain that ends in `previous` and `last`.
fn may_reach(n: u32, previous: u32, last: u32, steps: u32) -> bool {
    if steps == 0 || last << steps <= n {
        return last << steps == n;
    }
    // Some step is no doubling, and at most `twos` doublings follow the last such step.
    let twos = n.trailing_zeros().min(steps - 1);
    let adding_first = (last + previous) << (steps - 1);
    if twos == steps - 1 {
        return adding_first >= n;
    }
    // So that step is not the first. It costs a quarter of what doublings alone would reach.
    if n % last == 0 {
        return (3 * last) << (steps - 2) >= n;
    }
    // A term from before `last` is added by that step, or by an earlier one that costs as well.
    let adding_late = ((last << (steps - 1 - twos)) + previous) << twos;
    adding_late.max(adding_first / 4 * 3) >= n
}

/// Extends `chain` to `n` in exactly `steps` steps, if that can be done.
fn extend(chain: &mut Vec<u32>, n: u32, steps: u32) -> bool {
    let last = chain[chain.len() - 1];
    if steps == 0 {
        return last == n;
    }
    for index in (0..chain.len()).rev() {
        let next = last + chain[index];
        if next << (steps - 1) < n {
            break;
        }
        if next <= n && may_reach(n, last, next, steps - 1) {
            chain.push(next);
            if extend(chain, n, steps - 1) {
                return true;
            }
            chain.pop();
        }
    }
    false
}

fn shortest_chain(n: u32) -> Vec<u32> {
    let (mut chain, mut steps) = (vec![1], 0);
    while !extend(&mut chain, n, steps) {
        steps += 1;
    }
    chain
}

fn main() {
    io::run(|io| {
        let mut chains = FxHashMap::default();
        while io.more_cases(&["0"]) {
            input! { from io.tokens(), n: with int("n", 1..=10_000) }
            io.write_numbers(chains.entry(n).or_insert_with(|| shortest_chain(n)).iter().copied());
        }
    });
}
