//! Oracle: for every subset, the fewest cars and then the lightest last car.

use super::common::*;

pub const KIT: Kit = Kit::new(generate, read);

const HEAVIEST: usize = 100_000_000;

fn generate(dice: &mut Dice) -> String {
    let n = dice.grown(1..=16);
    let capacity = dice.pick(&[10, 12, 20, 30, 100, HEAVIEST]);
    let mut weights = Vec::new();
    if dice.chance(30) {
        let lightest = dice.pick(&[1, 1, capacity / 2, capacity]);
        weights = dice.many(n, |dice| dice.int(lightest..=capacity));
    }
    // Cars that are exactly full leave no room for a careless choice.
    while weights.len() < n {
        let [a, b] = [0; 2].map(|_| dice.int(capacity / 5..=capacity / 2 - 1));
        weights.extend([a, b, capacity - a - b]);
    }
    weights.truncate(n.max(weights.len() * usize::from(dice.chance(75))));
    line([weights.len(), capacity]) + &column(dice.shuffled(weights))
}

fn read(input: &mut Scan) -> Option<Oracle> {
    let [n, capacity] = input.ints(1..=HEAVIEST).filter(|&[n, _]| n <= 18)?;
    let weights = input.table(n, 1, 1..=capacity)?.cells;
    oracle(move || {
        let mut best = vec![(n + 1, 0); 1 << n];
        best[0] = (1, 0);
        for set in 0..1 << n {
            let (cars, load) = best[set];
            for (i, &weight) in weights.iter().enumerate().filter(|(i, _)| set >> i & 1 == 0) {
                let fits = load + weight <= capacity;
                let next = if fits { (cars, load + weight) } else { (cars + 1, weight) };
                best[set | 1 << i] = best[set | 1 << i].min(next);
            }
        }
        best[best.len() - 1].0
    })
}
