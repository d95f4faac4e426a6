//! The classic search: iterative deepening. The tree of chains is deep, but the answer is shallow.
//! So search depth first with 0 steps allowed, then 1, then 2. The first chain found is a shortest.
//!
//! **Cost.** Exponential in the steps. It is slow for n in the thousands.

/// Extends `chain` to `n` in at most `steps` steps, if that can be done.
fn extend(chain: &mut Vec<u32>, n: u32, steps: u32) -> bool {
    // Visit: (steps, &chain)
    let last = chain[chain.len() - 1];
    if last == n {
        // Found: chain.len()
        return true;
    }
    if steps == 0 {
        return false;
    }
    // Cut, feasibility: terms only rise, so a chain that has passed n cannot end in it.
    if last > n {
        return false;
    }
    // Cut, feasibility: a step at most doubles the last term.
    if last << steps < n {
        return false;
    }
    let mut sums = Vec::new();
    for (i, a) in chain.iter().enumerate() {
        sums.extend(chain[..=i].iter().map(|b| a + b).filter(|&sum| sum > last));
    }
    // Cut, order: large terms get near n soonest.
    sums.sort_unstable_by(|a, b| b.cmp(a));
    // Cut, redundancy: two pairs with the same sum make the same chain.
    sums.dedup();
    for sum in sums {
        chain.push(sum);
        if extend(chain, n, steps - 1) {
            return true;
        }
        // Undo: sum
        chain.pop();
    }
    false
}

pub fn shortest_chain(n: u32) -> Vec<u32> {
    let (mut chain, mut steps) = (vec![1], 0);
    while !extend(&mut chain, n, steps) {
        steps += 1;
    }
    chain
}
