//! The strong search: iterative deepening over star chains, with bounds from the factors of n.
//!
//! For n in the thousands, as in `testdata/addition_chains/heavy_uva.in`, the classic search tries
//! too many pairs of terms, and its bound by doubling cuts too late. In a star chain each step adds
//! something to the last term. Those are known to include a shortest chain for every n below 12,509
//! (Knuth, TAOCP §4.6.3), so only they are tried.
//!
//! **Cost.** Exponential in the steps that are not doublings.

/// Whether `steps` more steps might lead to `n`, from a chain that ends in `previous` and `last`.
fn may_reach(n: u32, previous: u32, last: u32, steps: u32) -> bool {
    // A step at most doubles the last term.
    if steps == 0 || last << steps <= n {
        return last << steps == n;
    }
    // Some step is no doubling. Each doubling after the last such step puts a factor 2 in n.
    let twos = n.trailing_zeros().min(steps - 1);
    let adding_first = (last + previous) << (steps - 1);
    if twos == steps - 1 {
        return adding_first >= n;
    }
    // So that step is not the first. It costs a quarter of what doublings alone would reach.
    if n % last == 0 {
        return (3 * last) << (steps - 2) >= n;
    }
    // `last` does not divide n, so a term from before it is added: by that step, or by an earlier
    // one that costs as well.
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
        // Doublings alone would fall short, and the terms still to be tried are smaller.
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

pub fn shortest_chain(n: u32) -> Vec<u32> {
    let (mut chain, mut steps) = (vec![1], 0);
    while !extend(&mut chain, n, steps) {
        steps += 1;
    }
    chain
}
