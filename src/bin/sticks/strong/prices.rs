//! The linear program: use up the stock when fractions of sticks are allowed.
//!
//! Put a price on each length. If the stock is worth more than `sticks` times the dearest stick
//! that can be built from it, then no `sticks` sticks use it up. The simplex method looks for such
//! prices: it starts with every piece left over at a cost of 1, and keeps bringing in the dearest
//! stick. If nothing is left over in the end, the sticks that it uses most are good ones to try.

use super::{LONGEST, Stock, lengths};
use itertools::Itertools;

/// Amounts and rates below these count as zero. They steer the method, and no proof rests on them.
const NO_AMOUNT: f64 = 1e-4;
const NO_RATE: f64 = 1e-9;

/// What the likeliest sticks leave of `stock`, best first. `None` proves that it cannot be used up.
pub fn hints(stock: &Stock, length: usize, sticks: usize) -> Option<Vec<Stock>> {
    let mut simplex = Simplex::new(stock);
    let mut knapsack = Knapsack::new(stock, length);
    // Stopping early can miss a proof but no answer: the search goes on without it.
    for _ in 0..20 * simplex.rows.len() {
        let prices = simplex.whole_prices();
        let stick = knapsack.dearest_stick(&prices)?;
        let worth =
            |kinds: &[usize]| kinds.iter().map(|&kind| i64::from(prices[kind])).sum::<i64>();
        let total: i64 = lengths(stock)
            .zip(prices)
            .map(|(piece, price)| i64::from(stock[piece]) * i64::from(price))
            .sum();
        if total > worth(&stick) * sticks as i64 {
            return None;
        }
        if !simplex.bring_in(stick) || simplex.uses_everything() {
            break;
        }
    }
    let used = simplex.rows.iter().filter(|row| !row.stick.is_empty() && row.amount > NO_AMOUNT);
    let rest_after = |row: &Row| {
        let mut rest = *stock;
        row.stick.iter().for_each(|&kind| rest[knapsack.kinds[kind]] -= 1);
        rest
    };
    Some(used.sorted_by(|a, b| b.amount.total_cmp(&a.amount)).map(rest_after).collect())
}

/// The lengths in stock are numbered from 0 as kinds. There is a row, and a price, for each.
struct Simplex {
    rows: Vec<Row>,
    prices: Vec<f64>,
}

/// A basic variable.
struct Row {
    /// The kinds of a stick's pieces. If empty, the row stands for pieces left over.
    stick: Vec<usize>,
    amount: f64,
    /// Its row of the inverse of the basis.
    inverse: Vec<f64>,
}

impl Simplex {
    fn new(stock: &Stock) -> Simplex {
        let kinds = lengths(stock).count();
        let left_over = |(kind, piece): (usize, usize)| Row {
            stick: Vec::new(),
            // Slightly uneven amounts keep ties from sending the method in circles.
            amount: f64::from(stock[piece]) + 1e-7 * (piece as f64).sqrt(),
            inverse: (0..kinds).map(|other| f64::from(u8::from(other == kind))).collect(),
        };
        Simplex {
            rows: lengths(stock).enumerate().map(left_over).collect(),
            prices: vec![1.0; kinds],
        }
    }

    /// The prices, scaled and rounded. Any prices can serve in a proof, and these keep it exact.
    fn whole_prices(&self) -> [i32; LONGEST] {
        let greatest =
            self.prices.iter().fold(NO_RATE, |greatest, price| price.abs().max(greatest));
        let scale = f64::from(MAX_PRICE) / greatest;
        std::array::from_fn(|kind| self.prices.get(kind).map_or(0, |price| (price * scale) as i32))
    }

    /// Builds as much of `stick` as it can, in place of the row that runs out first, if any does.
    fn bring_in(&mut self, stick: Vec<usize>) -> bool {
        let over_stick = |values: &[f64]| stick.iter().map(|&kind| values[kind]).sum::<f64>();
        let gain = over_stick(&self.prices);
        let rates = self.rows.iter().map(|row| over_stick(&row.inverse)).collect_vec();
        let limits = (0..rates.len())
            .filter(|&i| rates[i] > NO_RATE)
            .map(|i| (i, self.rows[i].amount / rates[i]));
        let (out, amount) = match limits.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some(limit) if gain > NO_RATE => limit,
            _ => return false,
        };
        let inverse = self.rows[out].inverse.iter().map(|value| value / rates[out]).collect_vec();
        let subtract = |values: &mut [f64], times: f64| {
            values.iter_mut().zip(&inverse).for_each(|(value, other)| *value -= times * other);
        };
        for (row, rate) in self.rows.iter_mut().zip(rates).filter(|pair| pair.1.abs() > NO_RATE) {
            row.amount -= rate * amount;
            subtract(&mut row.inverse, rate);
        }
        subtract(&mut self.prices, gain);
        self.rows[out] = Row { stick, amount, inverse };
        true
    }

    fn uses_everything(&self) -> bool {
        self.rows.iter().all(|row| !row.stick.is_empty() || row.amount < NO_AMOUNT)
    }
}

/// No 65 prices can lift `UNREACHED` to half its size, or sink a real total that far.
const MAX_PRICE: i32 = 1 << 22;
const UNREACHED: i32 = -(1 << 30);

struct Knapsack {
    /// The length of each kind, and the kind of each piece that one stick can hold.
    kinds: Vec<usize>,
    pieces: Vec<usize>,
    length: usize,
    /// Row p holds the best price of each sum that the first p pieces can make.
    best: Vec<i32>,
}

impl Knapsack {
    fn new(stock: &Stock, length: usize) -> Knapsack {
        let mut pieces = Vec::new();
        for (kind, piece) in lengths(stock).enumerate() {
            pieces.resize(pieces.len() + usize::from(stock[piece]).min(length / piece), kind);
        }
        let mut best = vec![UNREACHED; (pieces.len() + 1) * (length + 1)];
        best[0] = 0;
        Knapsack { kinds: lengths(stock).collect(), pieces, length, best }
    }

    /// The kinds of the dearest stick's pieces, if any stick can be built.
    fn dearest_stick(&mut self, prices: &[i32; LONGEST]) -> Option<Vec<usize>> {
        let width = self.length + 1;
        for (p, &kind) in self.pieces.iter().enumerate() {
            let (before, after) = self.best[p * width..][..2 * width].split_at_mut(width);
            let (piece, price) = (self.kinds[kind], prices[kind]);
            after[..piece].copy_from_slice(&before[..piece]);
            for ((best, skipping), taking) in
                after[piece..].iter_mut().zip(&before[piece..]).zip(&*before)
            {
                *best = (taking + price).max(*skipping);
            }
        }
        let (mut stick, mut sum) = (Vec::new(), self.length);
        if self.best[self.pieces.len() * width + sum] < UNREACHED / 2 {
            return None;
        }
        for (p, &kind) in self.pieces.iter().enumerate().rev() {
            if self.best[(p + 1) * width + sum] != self.best[p * width + sum] {
                stick.push(kind);
                sum -= self.kinds[kind];
            }
        }
        Some(stick)
    }
}
