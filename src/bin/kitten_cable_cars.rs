//! # Kittens in Cable Cars (小猫爬山)
//!
//! - Technique: DFS with pruning
//! - Judges: AcWing 165, Luogu P10483, Luogu P3052
//!
//! **Task.** Each cable car carries a limited weight. Find the fewest cars that take all the
//! kittens.
//!
//! **Format.** `n capacity`, with n ≤ 18 and capacity ≤ 10^8, then n weights from 1 to the
//! capacity. Prints the number of cars.
//!
//! **Idea.** Try ever more cars, starting from what the total weight demands. A number of cars
//! fixes how much room may go to waste in all. Fill one car at a time, and pay its spare room out
//! of that.
//!
//! **Why it is sound.**
//! - Cars are alike, so the next one may as well take the heaviest kitten left.
//! - A car leaves only when no waiting kitten fits: moving one in from a later car does no harm.
//! - A car is abandoned if even all the kittens not yet considered would leave it too empty.
//! - Kittens that could not be seated with some waste to spend cannot be seated with less.
//!
//! **Cost.** At most 3^n steps for each number of cars, and far fewer after the cuts.
//!
//! **Trap.** First fit is wrong, even on sorted weights: `5 4 3 3 3 2` needs only two cars of 10.

use classic_search::bits::ones;
use classic_search::io;
use classic_search::read::{int, list};
use proconio::input;
use rustc_hash::FxHashMap;

/// A bit for each kitten, heaviest first.
type Kittens = u64;

/// A car that is being filled.
#[derive(Clone, Copy)]
struct Car {
    room: u32,
    /// The most room that it may leave with.
    max_room: u32,
    /// The waiting kittens not yet considered for it, and their total weight.
    undecided: Kittens,
    undecided_weight: u32,
}

struct Search {
    weights: Vec<u32>,
    capacity: u32,
    /// The most waste with which these kittens have been tried.
    tried: FxHashMap<Kittens, u32>,
}

impl Search {
    fn can_seat(&mut self, waiting: Kittens, waste: u32) -> bool {
        if waiting == 0 {
            return true;
        }
        if self.tried.get(&waiting) >= Some(&waste) {
            return false;
        }
        self.tried.insert(waiting, waste);
        let (heaviest, others) = (waiting.trailing_zeros() as usize, waiting & (waiting - 1));
        let car = Car {
            room: self.capacity - self.weights[heaviest],
            max_room: waste,
            undecided: others,
            undecided_weight: ones(others).map(|kitten| self.weights[kitten]).sum(),
        };
        self.can_fill(car, others, waste)
    }

    fn can_fill(&mut self, mut car: Car, waiting: Kittens, waste: u32) -> bool {
        for kitten in ones(car.undecided) {
            if car.room > car.undecided_weight + car.max_room {
                return false;
            }
            let weight = self.weights[kitten];
            car.undecided ^= 1 << kitten;
            car.undecided_weight -= weight;
            if weight <= car.room
                && self.can_fill(
                    Car { room: car.room - weight, ..car },
                    waiting ^ 1 << kitten,
                    waste,
                )
            {
                return true;
            }
            // This kitten stays behind, so the car must end up too full for it.
            car.max_room = car.max_room.min(weight - 1);
        }
        car.room <= car.max_room && self.can_seat(waiting, waste - car.room)
    }
}

fn fewest_cars(mut weights: Vec<u32>, capacity: u32) -> u32 {
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let (all, total) = ((1 << weights.len()) - 1, weights.iter().sum::<u32>());
    let mut search = Search { weights, capacity, tried: FxHashMap::default() };
    let mut cars = (total + capacity - 1) / capacity;
    while !search.can_seat(all, cars * capacity - total) {
        cars += 1;
    }
    cars
}

fn main() {
    io::run(|io| {
        input! {
            from io.tokens(),
            n: with int("a kitten count", 1..=18),
            capacity: with int("a capacity", 1..=100_000_000),
            weights: with list(n, int("a weight", 1..=capacity)),
        }
        writeln!(io, "{}", fewest_cars(weights, capacity));
    });
}
