//! # Birthday Cake (生日蛋糕)
//!
//! - Technique: DFS with pruning
//! - Judges: AcWing 168, Luogu P1731, LOJ 10019, POJ 1190, OpenJudge 1190
//!
//! **Task.** A cake is a stack of cylinders whose whole-number radii and heights both shrink on the
//! way up. Given its volume Σ r²h, find the least surface: the bottom radius squared, plus Σ 2rh.
//! Both leave out the factor π.
//!
//! **Format.** The volume, at most 20,000, then the number of layers, at most 20. Prints the
//! surface, or `0` if there is no such cake.
//!
//! **Idea.** Choose the layers from the bottom up, large sizes first, and keep the best cake found.
//!
//! **Why it is sound.**
//! - The k-th layer from the top has a radius and a height of at least k. So k layers need a volume
//!   of at least 1³ + … + k³.
//! - They hold the most when each is one smaller than the layer below. If that is too little, a
//!   lower or narrower layer below them is worse still.
//! - A layer's side is 2rh = 2 × volume / r. So layers no wider than r add at least 2 × volume / r,
//!   and narrower ones add more.
//!
//! **Cost.** Exponential in the layers, but the limits keep it to hundredths of a second.
//!
//! **Trap.** The top faces add up to the bottom layer's circle, and count even for a single layer.

use classic_search::io;
use classic_search::read::int;
use proconio::input;

/// What is still to be stacked, and the surface so far.
#[derive(Clone, Copy)]
struct Cake {
    layers: u64,
    volume: u64,
    max_height: u64,
    surface: u64,
}

impl Cake {
    /// Whether the layers can hold the volume if the next has this radius.
    fn can_hold(self, radius: u64) -> bool {
        let most = (0..self.layers).map(|up| (radius - up).pow(2) * (self.max_height - up));
        most.sum::<u64>() >= self.volume
    }
}

fn least_volume(layers: u64) -> u64 {
    (layers * (layers + 1) / 2).pow(2)
}

struct Search {
    best: Option<u64>,
}

impl Search {
    /// Stacks the rest of `cake`, starting with a layer of this radius. Returns false if a cut
    /// shows that a smaller radius is no use either.
    fn stack(&mut self, cake: Cake, radius: u64) -> bool {
        let least_surface = cake.surface + 2 * cake.volume / radius;
        if self.best.map_or(false, |best| least_surface >= best) || !cake.can_hold(radius) {
            return false;
        }
        if cake.layers == 1 {
            if cake.volume % radius.pow(2) == 0 {
                self.best = Some(least_surface);
            }
            return true;
        }
        let spare = cake.volume - least_volume(cake.layers - 1);
        for height in (cake.layers..=cake.max_height.min(spare / radius.pow(2))).rev() {
            let rest = Cake {
                layers: cake.layers - 1,
                volume: cake.volume - radius.pow(2) * height,
                max_height: height - 1,
                surface: cake.surface + 2 * radius * height,
            };
            if !rest.can_hold(radius - 1) {
                break;
            }
            for next in (rest.layers..radius).rev() {
                if !self.stack(rest, next) {
                    break;
                }
            }
        }
        true
    }
}

fn least_surface(volume: u64, layers: u64) -> Option<u64> {
    if volume < least_volume(layers) {
        return None;
    }
    let mut search = Search { best: None };
    for radius in (layers..).take_while(|radius| radius * radius * layers <= volume) {
        search.stack(Cake { layers, volume, max_height: volume, surface: radius * radius }, radius);
    }
    search.best
}

fn main() {
    io::run(|io| {
        input! {
            from io.tokens(),
            volume: with int("a volume", 1..=20_000),
            layers: with int("a layer count", 1..=20),
        }
        writeln!(io, "{}", least_surface(volume, layers).unwrap_or(0));
    });
}
