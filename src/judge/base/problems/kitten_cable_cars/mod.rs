//! Oracle: for every subset, the fewest cars and then the lightest last car.

mod picture;

use super::common::*;
use std::ops::RangeInclusive;

pub const FORMATS: &[&Kit] = &[&MAIN];

const MAIN: Kit = Kit {
    draw: Some(picture::draw),
    full_size: &[
        ("light", |dice| kittens(dice, 1..=10)),
        ("heavy", |dice| kittens(dice, 45..=100)),
        ("any_weight", |dice| kittens(dice, 1..=100)),
        ("three_to_a_car", |dice| kittens(dice, 20..=45)),
        ("full_cars", |dice| text(HEAVIEST, &dice.many(6, |dice| dice.thirds(HEAVIEST)).concat())),
        ("lightest_first", lightest_first),
        ("nearly_equal", |dice| kittens(dice, 20..=22)),
    ],
    needs: &[&[
        (NO_MORE_CARS, |_| text(HEAVIEST, &[1; 18])),
        // This one stops a search that goes on with as many cars as the best, in any order.
        (NO_MORE_CARS, |_| text(8, &[1; 18])),
        (HEAVIEST_FIRST, lightest_first),
    ]],
    ..Kit::new(generate, solve)
};

const HEAVIEST: usize = 100_000_000;

const NO_MORE_CARS: Words = Words(
    "optimality: leave a plan as soon as it has as many cars as the best so far. No car is ever \
     given up",
    "最优性剪枝：已用的缆车数一达到当前最优解就回溯，因为缆车数只增不减",
);

const HEAVIEST_FIRST: Words = Words(
    "order: sort the kittens, and seat the heaviest first. They fit in fewest cars, so the search \
     branches least near its root",
    "优化搜索顺序：把小猫排序，先安排最重的。它们能坐的缆车最少，所以搜索树靠近根的地方分支最少",
);

fn text(capacity: usize, weights: &[usize]) -> String {
    line([weights.len(), capacity]) + &column(weights)
}

/// The most kittens, with weights in a range given in percent of the largest car.
fn kittens(dice: &mut Dice, percent: RangeInclusive<usize>) -> String {
    let [low, high] = [percent.start(), percent.end()].map(|percent| HEAVIEST / 100 * percent);
    text(HEAVIEST, &dice.many(18, |dice| dice.int(low..=high)))
}

fn lightest_first(_: &mut Dice) -> String {
    text(HEAVIEST, &Vec::from_iter((1..=12).chain([HEAVIEST / 2 + 1; 6])))
}

fn generate(dice: &mut Dice) -> String {
    let n = (dice.grown(1..=16) + dice.grown(0..=8)).min(15);
    // In a small car many sets of kittens fit exactly, and a greedy choice among them goes wrong.
    let small = dice.int(20..=60);
    let capacity = dice.pick(&[10, 12, small, small, small, small, small, 100, HEAVIEST]);
    let mut weights = Vec::new();
    if dice.chance(20) {
        let lightest = dice.pick(&[1, 1, capacity / 2, capacity]);
        weights = dice.many(n, |dice| dice.int(lightest..=capacity));
    }
    while weights.len() < n {
        weights.extend(dice.thirds(capacity));
    }
    weights.truncate(n.max(weights.len() * usize::from(dice.chance(85))));
    text(capacity, &dice.shuffled(weights))
}

/// The capacity, and the weights.
fn read(input: &mut Scan) -> Option<(usize, Vec<usize>)> {
    let [n, capacity] = input.ints(1..=HEAVIEST).filter(|&[n, _]| n <= 18)?;
    Some((capacity, input.table(n, 1, 1..=capacity)?.cells))
}

fn solve(input: &mut Scan) -> Option<Oracle> {
    let (capacity, weights) = read(input)?;
    oracle(move || {
        let n = weights.len();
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
