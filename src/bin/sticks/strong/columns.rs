//! Column generation: the linear program over all sticks, with a knapsack to find the dearest.

use super::simplex::{Prices, Simplex};
use super::{LONGEST, Stick, Stock, lengths};

/// How many sticks stand for them all in an average.
const SAMPLE: usize = 1000;

/// The sticks most worth trying, best first. `None` proves that `stock` cannot be used up.
pub fn hints(stock: &Stock, length: usize, sticks: usize) -> Option<Vec<Stick>> {
    let mut simplex = Simplex::new(stock, &[]);
    let mut knapsack = Knapsack::new(stock, length);
    loop {
        let prices = simplex.prices();
        let dearest = knapsack.dearest_stick(&prices)?;
        if prices.least_useful(stock, sticks, &dearest) > prices.of(&dearest) {
            return None;
        }
        if !simplex.bring_in(&dearest) {
            return Some(simplex.sticks());
        }
    }
}

/// A list with every stick that is in some way to use up `stock`, unless it is longer than `most`.
pub fn useful_sticks(
    stock: &Stock,
    length: usize,
    sticks: usize,
    most: usize,
) -> Option<Vec<Stick>> {
    let mut knapsack = Knapsack::new(stock, length);
    let sample = knapsack.sticks_worth(&Prices([0; LONGEST + 1]), 0, SAMPLE);
    let mut simplex = Simplex::new(stock, &sample.iter().map(Vec::as_slice).collect::<Vec<_>>());
    loop {
        let prices = simplex.prices();
        let dearest = knapsack.dearest_stick(&prices)?;
        if !simplex.bring_in(&dearest) {
            let least = prices.least_useful(stock, sticks, &dearest);
            let list = knapsack.sticks_worth(&prices, least, most + 1);
            return (list.len() <= most).then_some(list);
        }
    }
}

/// No prices can lift this to half its size, or sink a real total that far.
const UNREACHED: i32 = -(1 << 30);

struct Knapsack {
    /// Those that one stick can hold.
    pieces: Vec<usize>,
    length: usize,
    /// Row p holds the best price of each sum that the first p pieces can make.
    best: Vec<i32>,
}

impl Knapsack {
    fn new(stock: &Stock, length: usize) -> Knapsack {
        let mut pieces = Vec::new();
        for piece in lengths(stock) {
            pieces.resize(pieces.len() + usize::from(stock[piece]).min(length / piece), piece);
        }
        let mut best = vec![UNREACHED; (pieces.len() + 1) * (length + 1)];
        best[0] = 0;
        Knapsack { pieces, length, best }
    }

    fn fill(&mut self, prices: &Prices) {
        let width = self.length + 1;
        for (p, &piece) in self.pieces.iter().enumerate() {
            let (before, after) = self.best[p * width..][..2 * width].split_at_mut(width);
            let price = prices.0[piece];
            after[..piece].copy_from_slice(&before[..piece]);
            for ((best, skipping), taking) in
                after[piece..].iter_mut().zip(&before[piece..]).zip(&*before)
            {
                *best = (taking + price).max(*skipping);
            }
        }
    }

    fn best(&self, pieces: usize, sum: usize) -> Option<i32> {
        Some(self.best[pieces * (self.length + 1) + sum]).filter(|&best| best > UNREACHED / 2)
    }

    /// `None` if no stick can be built.
    fn dearest_stick(&mut self, prices: &Prices) -> Option<Stick> {
        self.fill(prices);
        let (mut stick, mut room) = (Vec::new(), self.length);
        for (p, &piece) in self.pieces.iter().enumerate().rev() {
            if Some(self.best(p + 1, room)?) != self.best(p, room) {
                stick.push(piece);
                room -= piece;
            }
        }
        Some(stick)
    }

    /// Up to `most` of the sticks whose price is at least `least`.
    fn sticks_worth(&mut self, prices: &Prices, least: i64, most: usize) -> Vec<Stick> {
        self.fill(prices);
        let mut list = Vec::new();
        // Each stick comes with its room, and how many of the first pieces may still go in.
        let mut unfinished = vec![(Vec::new(), self.length, self.pieces.len())];
        while let Some((stick, room, choice)) = unfinished.pop().filter(|_| list.len() < most) {
            let pieces = &self.pieces[..choice];
            // Of equal pieces only the last is taken, which leaves the others to choose from.
            let is_open = |&p: &usize| pieces[p] <= room && pieces.get(p + 1) != Some(&pieces[p]);
            for (p, piece) in (0..choice).rev().filter(is_open).map(|p| (p, pieces[p])) {
                let needed = least - prices.of(&stick) - prices.of(&[piece]);
                if self.best(p, room - piece).map_or(false, |best| i64::from(best) >= needed) {
                    unfinished.push(([&stick[..], &[piece]].concat(), room - piece, p));
                }
            }
            if room == 0 {
                list.push(stick);
            }
        }
        list
    }
}
