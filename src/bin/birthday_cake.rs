//! # Birthday Cake (生日蛋糕)
//!
//! **Task.** A cake is a stack of cylinders whose whole-number radii and heights both shrink on the
//! way up. Given its volume Σ r²h, find the least surface: the bottom radius squared, plus Σ 2rh.
//! Both leave out the factor π.
//!
//! **Format.** The volume, then the number of layers. Prints the surface, or `0` if there is no
//! such cake.
//!
//! **Limits.** A volume from 1 to 10,000 (Luogu: 20,000), and 1 to 20 layers. Memory is 10 MB.
//!
//! **Idea.** Choose the layers from the bottom up, and keep the best cake found. The k-th layer
//! from the top has a radius and a height of at least k, which bounds what the rest needs.
//!
//! **Cost.** Exponential in the layers.

#![forbid(unsafe_code)]

use classic_search::read::int;
use classic_search::{flags, io};
use proconio::input;

/// More than the surface of any cake.
const INFINITE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Layer {
    radius: u32,
    height: u32,
}

struct Search {
    layers: usize,
    /// The least volume that the top k layers can have, and the least area of their sides.
    least_volume: Vec<u32>,
    least_sides: Vec<u32>,
    best: u32,
}

impl Search {
    /// Stacks `left` more layers on `below`, to hold exactly `volume_left`. `surface` is spent.
    fn stack(&mut self, below: Layer, left: usize, volume_left: u32, surface: u32) {
        // Visit: (below.radius, below.height, volume_left, surface)
        if left == 0 {
            if volume_left == 0 && surface < self.best {
                // Found: surface
                self.best = surface;
            }
            return;
        }
        // Cut, feasibility: even the smallest layers hold more than the volume that is left.
        if volume_left < self.least_volume[left] {
            return;
        }
        // Cut, optimality: even with the smallest layers on top, the cake cannot beat the best.
        if surface + self.least_sides[left] >= self.best {
            return;
        }
        // Cut, optimality: a layer's side 2rh is 2 × its volume / r. Every r to come is under the
        // radius below, so together their sides are over 2 × the volume left / that radius.
        if surface + 2 * volume_left / below.radius >= self.best {
            return;
        }
        // A radius or a height is under the one below. It is at least `left`, so that each layer
        // above can be smaller again. And r²h fits in the volume left, even at that least height.
        let least = left as u32;
        let widest = (below.radius - 1).min(f64::from(volume_left / least).sqrt() as u32);
        // Cut, order: wide layers hold the most for their sides, so a good cake is found early.
        // Without it: for radius in least..=widest {
        for radius in (least..=widest).rev() {
            let area = radius * radius;
            // Seen from above, all the top faces add up to the bottom layer's circle.
            let tops = if left == self.layers { area } else { 0 };
            let tallest = (below.height - 1).min(volume_left / area);
            // Cut, order: a tall layer leaves little volume, and so few ways to go on.
            // Without it: for height in least..=tallest {
            for height in (least..=tallest).rev() {
                let (layer, side) = (Layer { radius, height }, 2 * radius * height);
                self.stack(layer, left - 1, volume_left - area * height, surface + tops + side);
            }
        }
    }
}

fn least_surface(volume: u32, layers: usize) -> Option<u32> {
    // Given: (volume, layers)
    let (mut least_volume, mut least_sides) = (vec![0; layers + 1], vec![0; layers + 1]);
    for k in 1..=layers {
        let size = k as u32;
        least_volume[k] = least_volume[k - 1] + size * size * size;
        least_sides[k] = least_sides[k - 1] + 2 * size * size;
    }
    let mut search = Search { layers, least_volume, least_sides, best: INFINITE };
    // The bottom layer stands on a table, which is larger than any layer.
    let table = Layer { radius: u32::MAX, height: u32::MAX };
    search.stack(table, layers, volume, 0);
    (search.best < INFINITE).then_some(search.best)
}

fn main() {
    flags::check();
    io::run(|io| {
        input! {
            from io.tokens(),
            volume: with int("a volume", 1..=20_000),
            layers: with int("a layer count", 1..=20),
        }
        writeln!(io, "{}", least_surface(volume, layers).unwrap_or(0));
    });
}
