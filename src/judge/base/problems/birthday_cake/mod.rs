//! Oracle: a knapsack over the heights, with no bounds.

mod picture;

use super::common::*;
use crate::problems::Needs;

pub const FORMATS: &[&Kit] = &[&MAIN, &up_to::<20_000, 15>().named("larger")];

const MAIN: Kit = Kit { draw: Some(picture::draw), ..up_to::<10_000, 20>() };

const fn up_to<const VOLUME: usize, const LAYERS: usize>() -> Kit {
    Kit {
        full_size: &[
            ("tallest", |_| column([prime_up_to(VOLUME), 1])),
            ("widest", |_| column([prime_up_to(VOLUME.isqrt()).pow(2), 1])),
            ("two_layers", |_| column([prime_up_to(VOLUME), 2])),
            ("three_layers", |_| column([VOLUME, 3])),
            ("five_layers", |_| column([VOLUME - 1, 5])),
            ("seven_layers", |_| column([VOLUME, 7])),
            ("nine_layers", |_| column([VOLUME - 1, 9])),
            ("twelve_layers", |_| column([VOLUME, 12])),
            ("thirteen_layers", |_| column([VOLUME - 1, 13])),
            ("thinnest_layers", |_| {
                let volumes = (1..=LAYERS).map(|layers| [least_volume(layers), layers]);
                column(volumes.take_while(|&[volume, _]| volume <= VOLUME).last().unwrap_or([1, 1]))
            }),
            ("most_layers", |_| column([VOLUME, LAYERS])),
        ],
        needs: &[NEEDS],
        ..Kit::new(generate::<LAYERS>, solve::<VOLUME, LAYERS>)
            .answered_by(include_str!("answers.txt"))
    }
}

/// Every large cake needs both the order and the bound, but one of three layers needs the order
/// eight times as much. The two kinds take turns and grow, so that however fast the language is,
/// the first to stop a program is one for the cut that it lacks.
const NEEDS: Needs = &[
    (ORDER, |_| column([3000, 3])),
    (BOUND, |_| column([6000, 9])),
    (ORDER, |_| column([4200, 3])),
    (BOUND, |_| column([4200, 7])),
    (ORDER, |_| column([6000, 3])),
    (BOUND, |_| column([4200, 5])),
    (ORDER, |_| column([9000, 3])),
    (BOUND, |_| column([8500, 6])),
];

const ORDER: Words = Words(
    "order: try the widest and tallest layers first. A good cake is then found early, and the \
     bounds have something to beat",
    "优化搜索顺序：半径和高都从大到小枚举。这样能早早找到较优的蛋糕，最优性剪枝才起作用",
);

const BOUND: Words = Words(
    "optimality: with a volume V left, above a layer of radius r, the sides to come are over \
     2V / r. Leave a cake if that and its surface so far cannot beat the best",
    "最优性剪枝：在半径为 r 的一层之上还剩体积 V 时，余下的侧面积大于 2V / r。\
     若它加上已有表面积不优于当前最优解，就回溯",
);

/// A single layer of a prime's volume, or of its square, has few shapes, and extreme ones.
fn prime_up_to(most: usize) -> usize {
    (2..=most).rfind(|&n| (2..n).all(|factor| n % factor > 0)).unwrap_or(2)
}

fn least_volume(layers: usize) -> usize {
    (1..=layers).map(|layer| layer.pow(3)).sum()
}

/// The least surface for each number of layers and each volume, or 0 where there is no cake.
pub fn surfaces(most_layers: usize, most_volume: usize) -> Vec<Vec<u32>> {
    const NONE: u32 = u32::MAX / 2;
    let none = vec![NONE; most_volume + 1];
    // By layers, bottom radius and volume: the least side area, using the heights so far.
    let mut sides = vec![vec![none.clone(); most_volume.isqrt() + 1]; most_layers + 1];
    sides[0][0][0] = 0;
    for (height, layers) in (1..=most_volume).cartesian_product((1..=most_layers).rev()) {
        // Radii grow downwards, so the bottom one is at least the number of layers.
        if layers * layers * height > most_volume {
            continue;
        }
        let mut narrower = none.clone();
        for radius in 1..=(most_volume / height).isqrt() {
            for (least, &area) in narrower.iter_mut().zip(&sides[layers - 1][radius - 1]) {
                *least = area.min(*least);
            }
            let with_layer = &mut sides[layers][radius][radius * radius * height..];
            for (least, &above) in with_layer.iter_mut().zip(&narrower) {
                *least = above.saturating_add(2 * (radius * height) as u32).min(*least);
            }
        }
    }
    let least = |by_radius: &[Vec<u32>], volume: usize| {
        let surfaces = by_radius.iter().zip(0..).map(|(sides, r)| sides[volume] + r * r);
        surfaces.filter(|&surface| surface < NONE).min().unwrap_or(0)
    };
    sides
        .iter()
        .map(|cakes| (0..=most_volume).map(|volume| least(cakes, volume)).collect())
        .collect()
}

fn generate<const LAYERS: usize>(dice: &mut Dice) -> String {
    if dice.chance(5) {
        return column([dice.grown(1..=500), dice.int(1..=LAYERS)]);
    }
    let layers = dice.grown(1..=7);
    let extra = dice.pick(&[2, 200, 1500, 1500]);
    column([(least_volume(layers) + dice.grown(0..=extra) - 1).max(1), layers])
}

/// The volume and the layers, each at most what is given.
fn read(input: &mut Scan, volume: usize, layers: usize) -> Option<(usize, usize)> {
    input.int(1..=volume).zip(input.int(1..=layers))
}

fn solve<const VOLUME: usize, const LAYERS: usize>(input: &mut Scan) -> Option<Oracle> {
    let (volume, layers) = read(input, VOLUME, LAYERS)?;
    oracle(move || surfaces(layers, volume)[layers][volume])
}
