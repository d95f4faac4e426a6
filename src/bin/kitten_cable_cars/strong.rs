//! The strong search: bin completion, with a table of failures.
//!
//! The classic search learns that a plan wastes too much room only when it opens one car too many,
//! which makes it slow on `testdata/kitten_cable_cars/heavy_typical.in`. But a number of cars fixes
//! how much room may go to waste in all. So try ever more cars, starting from what the total weight
//! demands, fill one car at a time, and pay its spare room out of that.
//!
//! **Cost.** At most 3^n steps for each number of cars, and a table of at most 2^n entries.

use classic_search::bits::ones;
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
        // Kittens that could not be seated with some waste to spend cannot be seated with less.
        if self.tried.get(&waiting) >= Some(&waste) {
            return false;
        }
        self.tried.insert(waiting, waste);
        // Cars are alike, so the next one may as well take the heaviest kitten left.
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
            // Even all the kittens not yet considered would leave the car too empty.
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
            // This kitten stays behind, so the car must end up too full for it: if it fitted,
            // moving it in from a later car would do no harm.
            car.max_room = car.max_room.min(weight - 1);
        }
        car.room <= car.max_room && self.can_seat(waiting, waste - car.room)
    }
}

pub fn fewest_cars(mut weights: Vec<u32>, capacity: u32) -> usize {
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let (all, total) = ((1 << weights.len()) - 1, weights.iter().sum::<u32>());
    let mut search = Search { weights, capacity, tried: FxHashMap::default() };
    let mut cars = (total + capacity - 1) / capacity;
    while !search.can_seat(all, cars * capacity - total) {
        cars += 1;
    }
    cars as usize
}
