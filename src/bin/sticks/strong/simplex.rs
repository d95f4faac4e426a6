//! The linear program: use up the pieces when fractions of sticks are allowed.
//!
//! The simplex method starts with every piece left over at a cost of 1. It puts a price on each
//! length, and its caller keeps bringing in the stick that is dearest at those prices.

use super::{LONGEST, Stick, Stock, lengths};

/// Amounts and rates below these count as zero. They steer the method, and no proof rests on them.
const NO_AMOUNT: f64 = 1e-4;
const NO_RATE: f64 = 1e-9;

/// No price is further from zero, so the prices of all 65 pieces sum to less than 2^29.
const MAX_PRICE: f64 = (1 << 22) as f64;

type ByLength<T> = [T; LONGEST + 1];

/// The prices, scaled and rounded. Any prices can serve in a proof, and these keep it exact.
pub struct Prices(pub ByLength<i32>);

impl Prices {
    pub fn of(&self, stick: &[usize]) -> i64 {
        stick.iter().map(|&piece| i64::from(self.0[piece])).sum()
    }

    /// No cheaper stick can be one of `sticks` that use up `stock`. Together they are worth as much
    /// as it is, and none of the others is worth more than the `dearest`.
    pub fn least_useful(&self, stock: &Stock, sticks: usize, dearest: &[usize]) -> i64 {
        let total: i32 = stock.iter().zip(&self.0).map(|(&n, price)| i32::from(n) * price).sum();
        i64::from(total) - self.of(dearest) * (sticks as i64 - 1)
    }
}

pub struct Simplex {
    /// One for each length in stock.
    rows: Vec<Row>,
    prices: ByLength<f64>,
    pivots_left: usize,
}

/// A basic variable.
struct Row {
    /// If empty, the row stands for pieces left over.
    stick: Stick,
    amount: f64,
    /// Its row of the inverse of the basis.
    inverse: ByLength<f64>,
}

impl Simplex {
    /// Sets out to use up what is left of `stock` after the average of the `tested` sticks. If that
    /// cannot be done, the last prices show that the cheapest of them are of no use.
    pub fn new(stock: &Stock, tested: &[&[usize]]) -> Simplex {
        let mut amounts = stock.map(f64::from);
        let share = 1.0 / tested.len() as f64;
        tested.iter().copied().flatten().for_each(|&piece| amounts[piece] -= share);
        let left_over = |piece: usize| Row {
            stick: Vec::new(),
            // Slightly uneven amounts keep ties from sending the method in circles.
            amount: amounts[piece] + 1e-7 * (piece as f64).sqrt(),
            inverse: std::array::from_fn(|other| f64::from(u8::from(other == piece))),
        };
        let rows: Vec<Row> = lengths(stock).map(left_over).collect();
        Simplex { pivots_left: 20 * rows.len(), rows, prices: stock.map(|n| f64::from(n.min(1))) }
    }

    pub fn prices(&self) -> Prices {
        let greatest =
            self.prices.iter().fold(NO_RATE, |greatest, price| price.abs().max(greatest));
        let scale = MAX_PRICE / greatest;
        Prices(self.prices.map(|price| (price * scale) as i32))
    }

    /// Builds as much of `stick` as it can, in place of the row that runs out first, and returns
    /// whether to go on. Stopping early can miss a proof but no answer.
    pub fn bring_in(&mut self, stick: &[usize]) -> bool {
        let over_stick = |values: &[f64]| stick.iter().map(|&piece| values[piece]).sum::<f64>();
        let gain = over_stick(&self.prices);
        let rates: Vec<f64> = self.rows.iter().map(|row| over_stick(&row.inverse)).collect();
        let limits = (0..rates.len())
            .filter(|&i| rates[i] > NO_RATE)
            .map(|i| (i, self.rows[i].amount / rates[i]));
        let (out, amount) = match limits.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some(limit) if gain > NO_RATE => limit,
            _ => return false,
        };
        let inverse = self.rows[out].inverse.map(|value| value / rates[out]);
        let subtract = |values: &mut ByLength<f64>, times: f64| {
            values.iter_mut().zip(&inverse).for_each(|(value, other)| *value -= times * other);
        };
        for (row, rate) in self.rows.iter_mut().zip(rates).filter(|pair| pair.1.abs() > NO_RATE) {
            row.amount -= rate * amount;
            subtract(&mut row.inverse, rate);
        }
        subtract(&mut self.prices, gain);
        self.rows[out] = Row { stick: stick.to_vec(), amount, inverse };
        self.pivots_left -= 1;
        self.pivots_left > 0
            && self.rows.iter().any(|row| row.stick.is_empty() && row.amount > NO_AMOUNT)
    }

    /// The sticks that it builds, the most used first.
    pub fn sticks(mut self) -> Vec<Stick> {
        self.rows.retain(|row| !row.stick.is_empty() && row.amount > NO_AMOUNT);
        self.rows.sort_by(|a, b| b.amount.total_cmp(&a.amount));
        self.rows.into_iter().map(|row| row.stick).collect()
    }
}
