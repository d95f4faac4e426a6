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
//! - The layers above one of radius r must be narrower. With radius s and height h, a layer adds
//!   2hs(r − s) / r beyond that bound. This is least when it is as low as it may be, and either as
//!   narrow or as wide.
//!
//! **Cost.** Exponential in the layers, but the limits keep it to milliseconds.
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

    /// The surface if all the volume could go into layers of this radius.
    fn ideal_surface(self, radius: u64) -> u64 {
        self.surface + 2 * self.volume / radius
    }

    /// The least that it costs that the layers above the next must be narrower.
    fn taper_cost(self, radius: u64) -> u64 {
        let least = |from_top: u64| {
            let up = self.layers - from_top;
            from_top * (from_top * (radius - from_top)).min(up * (radius - up))
        };
        2 * (1..self.layers).map(least).sum::<u64>() / radius
    }

    /// The most volume that the next layer can take.
    fn spare_volume(self) -> u64 {
        self.volume - least_volume(self.layers - 1)
    }

    /// The radii below `limit` that the next layer may have, widest first.
    fn radii(self, limit: u64) -> impl Iterator<Item = u64> {
        let spare = self.spare_volume();
        (self.layers..limit).rev().skip_while(move |radius| radius.pow(2) * self.layers > spare)
    }
}

fn least_volume(layers: u64) -> u64 {
    (layers * (layers + 1) / 2).pow(2)
}

struct Search {
    best: Option<u64>,
}

impl Search {
    fn would_improve(&self, surface: u64) -> bool {
        self.best.map_or(true, |best| surface < best)
    }

    /// Once false, it stays so for a smaller radius, and after a lower layer below.
    fn has_hope(&self, cake: Cake, radius: u64) -> bool {
        self.would_improve(cake.ideal_surface(radius)) && cake.can_hold(radius)
    }

    /// Stacks the rest of `cake`, starting with a layer of this radius. It must be able to hold
    /// the volume.
    fn stack(&mut self, cake: Cake, radius: u64) {
        let area = radius.pow(2);
        if !self.would_improve(cake.ideal_surface(radius) + cake.taper_cost(radius)) {
            return;
        }
        if cake.layers == 1 {
            if cake.volume % area == 0 {
                self.best = Some(cake.ideal_surface(radius));
            }
            return;
        }
        for height in (cake.layers..=cake.max_height.min(cake.spare_volume() / area)).rev() {
            let rest = Cake {
                layers: cake.layers - 1,
                volume: cake.volume - area * height,
                max_height: height - 1,
                surface: cake.surface + 2 * radius * height,
            };
            if !self.has_hope(rest, radius - 1) {
                break;
            }
            for next in rest.radii(radius) {
                if !self.has_hope(rest, next) {
                    break;
                }
                self.stack(rest, next);
            }
        }
    }
}

fn least_surface(volume: u64, layers: u64) -> Option<u64> {
    if volume < least_volume(layers) {
        return None;
    }
    let mut search = Search { best: None };
    let whole = Cake { layers, volume, max_height: volume, surface: 0 };
    for radius in whole.radii(volume + 1) {
        search.stack(Cake { surface: radius.pow(2), ..whole }, radius);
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
