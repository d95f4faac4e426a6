//! # Birthday Cake (生日蛋糕)
//!
//! - Technique: DFS with pruning
//! - Judges: AcWing 168, Luogu P1731, LOJ 10019, POJ 1190, OpenJudge 1190, YBT 1441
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
//! from the top has a radius and a height of at least k, which bounds what the rest of a cake
//! needs.
//!
//! **Cost.** Exponential in the layers.
//!
//! **Trap.** The top faces add up to the bottom layer's circle, and count even for a single layer.

#![forbid(unsafe_code)]

use classic_search::read::int;
use classic_search::{flags, io};
use proconio::input;

#[derive(Clone, Copy)]
struct Layer {
    radius: u32,
    height: u32,
}

struct Search {
    layers: u32,
    best: Option<u32>,
}

impl Search {
    fn would_improve(&self, surface: u32) -> bool {
        self.best.map_or(true, |best| surface < best)
    }

    /// Stacks `left` more layers on `below`, to hold exactly `volume`. `surface` is spent.
    fn stack(&mut self, below: Layer, left: u32, volume: u32, surface: u32) {
        if left == 0 {
            if volume == 0 && self.would_improve(surface) {
                self.best = Some(surface);
            }
            return;
        }
        // Cut, feasibility: even the smallest layers hold 1³ + 2³ + … + left³.
        if volume < (left * (left + 1) / 2).pow(2) {
            return;
        }
        // Cut, optimality: even the smallest layers have sides of 2 × (1² + 2² + … + left²).
        if !self.would_improve(surface + left * (left + 1) * (2 * left + 1) / 3) {
            return;
        }
        // Cut, optimality: a side is 2rh = 2 × volume / r, and every r to come is smaller.
        if !self.would_improve(surface + 2 * volume / below.radius) {
            return;
        }
        let widest = f64::from(volume / left).sqrt() as u32;
        let radii = left..below.radius.min(widest + 1);
        // Cut, order: wide layers hold the most for their sides, so a good cake is found early.
        let radii = radii.rev();
        for radius in radii {
            let area = radius * radius;
            let top = if left == self.layers { area } else { 0 };
            for height in (left..below.height.min(volume / area + 1)).rev() {
                let (layer, side) = (Layer { radius, height }, 2 * radius * height);
                self.stack(layer, left - 1, volume - area * height, surface + top + side);
            }
        }
    }
}

fn least_surface(volume: u32, layers: u32) -> Option<u32> {
    let mut search = Search { layers, best: None };
    let table = Layer { radius: u32::MAX, height: u32::MAX };
    search.stack(table, layers, volume, 0);
    search.best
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
