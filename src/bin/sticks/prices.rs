//! The linear program: use up the stock when fractions of sticks are allowed.
//!
//! Put a price on each length. If the stock is worth more than `sticks` times the dearest stick that
//! can be built from it, then no `sticks` sticks use it up. The simplex method looks for such prices:
//! it starts with every piece left over at a cost of 1, and keeps bringing in the dearest stick.
//! If nothing is left over in the end, the sticks that it uses most are good ones to try.

use super::{Stock, lengths};
use itertools::Itertools;

/// Prices are rounded to multiples of 1 / SCALE, so that a proof is exact whatever rounding did.
const SCALE: f64 = 1e7;
const TINY: f64 = 1e-9;

/// One of the simplex method's basic variables.
struct Row {
    /// What building this stick leaves of the stock. `None` stands for pieces left over.
    rest: Option<Stock>,
    amount: f64,
    /// Its row of the inverse of the basis.
    inverse: Vec<f64>,
}

/// What the likeliest sticks leave of `stock`, best first. `None` proves that it cannot be used up.
pub fn hints(stock: &Stock, length: usize, sticks: usize) -> Option<Vec<Stock>> {
    let kinds = lengths(stock).collect_vec();
    let mut prices = vec![1.0; kinds.len()];
    let mut rows = (0..kinds.len())
        .map(|i| Row {
            rest: None,
            // Slightly uneven amounts keep ties from sending the method in circles.
            amount: f64::from(stock[kinds[i]]) + 1e-7 * (i as f64 + 2.0).sqrt().fract(),
            inverse: (0..kinds.len()).map(|j| f64::from(u8::from(i == j))).collect(),
        })
        .collect_vec();
    for _ in 0..20 * kinds.len() {
        let exact =
            prices.iter().map(|price| (price * SCALE).clamp(-1e15, 1e15) as i64).collect_vec();
        let worth = |pieces: &[usize]| pieces.iter().map(|&i| exact[i]).sum::<i64>();
        let stick = dearest_stick(stock, &kinds, &exact, length)?;
        let total: i64 =
            kinds.iter().zip(&exact).map(|(&piece, price)| i64::from(stock[piece]) * price).sum();
        if total > worth(&stick) * sticks as i64 {
            return None;
        }
        if rows.iter().all(|row| row.rest.is_some() || row.amount < 1e-4) {
            break;
        }

        // The stick comes in as far as it can, and replaces the row that runs out first.
        let rates =
            rows.iter().map(|row| stick.iter().map(|&i| row.inverse[i]).sum::<f64>()).collect_vec();
        let reach = |i: usize| rows[i].amount / rates[i];
        let out = match (0..rows.len())
            .filter(|&i| rates[i] > TINY)
            .min_by(|&i, &j| reach(i).total_cmp(&reach(j)))
        {
            Some(out) => out,
            None => break,
        };
        let mut rest = *stock;
        stick.iter().for_each(|&i| rest[kinds[i]] -= 1);
        let inverse = rows[out].inverse.iter().map(|value| value / rates[out]).collect();
        let entering = Row { rest: Some(rest), amount: reach(out), inverse };
        for (row, &rate) in rows.iter_mut().zip(&rates).filter(|pair| *pair.1 != 0.0) {
            row.amount -= rate * entering.amount;
            subtract(&mut row.inverse, rate, &entering.inverse);
        }
        let gain = stick.iter().map(|&i| prices[i]).sum();
        subtract(&mut prices, gain, &entering.inverse);
        rows[out] = entering;
    }
    rows.sort_by(|a, b| b.amount.total_cmp(&a.amount));
    Some(rows.iter().filter(|row| row.amount > 1e-4).filter_map(|row| row.rest).collect())
}

fn subtract(values: &mut [f64], times: f64, others: &[f64]) {
    values.iter_mut().zip(others).for_each(|(value, other)| *value -= times * other);
}

/// A knapsack: the pieces of the dearest stick, as indices into `kinds`, if any stick can be built.
fn dearest_stick(
    stock: &Stock,
    kinds: &[usize],
    prices: &[i64],
    length: usize,
) -> Option<Vec<usize>> {
    const IMPOSSIBLE: i64 = i64::MIN / 2;
    let copies = |i: usize| usize::from(stock[kinds[i]]).min(length / kinds[i]);
    let pieces = (0..kinds.len()).flat_map(|i| std::iter::repeat(i).take(copies(i))).collect_vec();
    // Row p holds the best price of each sum that the first p pieces can make.
    let width = length + 1;
    let mut best = vec![IMPOSSIBLE; width];
    best[0] = 0;
    best.reserve(pieces.len() * width);
    for (p, &i) in pieces.iter().enumerate() {
        best.extend_from_within(p * width..);
        let (before, after) = best[p * width..].split_at_mut(width);
        for (with, without) in after[kinds[i]..].iter_mut().zip(before) {
            *with = (*without + prices[i]).max(*with);
        }
    }
    let (mut stick, mut sum) = (Vec::new(), length);
    if best[pieces.len() * width + sum] < IMPOSSIBLE / 2 {
        return None;
    }
    for (p, &i) in pieces.iter().enumerate().rev() {
        if best[(p + 1) * width + sum] != best[p * width + sum] {
            stick.push(i);
            sum -= kinds[i];
        }
    }
    Some(stick)
}
