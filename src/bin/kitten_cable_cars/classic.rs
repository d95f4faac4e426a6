//! The classic search: DFS with pruning. Seat the kittens one by one, each in a car that has room
//! or in a new one. Empty cars are alike, so one new car stands for them all.
//!
//! **Cost.** Exponential: up to the number of ways to split the kittens into groups.

struct Search {
    capacity: u32,
    /// The weight in each car so far.
    loads: Vec<u32>,
    fewest: usize,
}

impl Search {
    /// Seats the kittens of these `weights`, when the others have taken `cars` cars.
    fn seat(&mut self, weights: &[u32], cars: usize) {
        // Visit: &self.loads[..cars]
        // Cut, optimality: no car is ever given up, so this plan cannot beat the best so far.
        if cars >= self.fewest {
            return;
        }
        if weights.is_empty() {
            // Found: cars
            self.fewest = self.fewest.min(cars);
            return;
        }
        let (weight, rest) = (weights[0], &weights[1..]);
        for car in 0..cars {
            if self.loads[car] + weight <= self.capacity {
                self.loads[car] += weight;
                self.seat(rest, cars);
                // Undo: weight
                self.loads[car] -= weight;
            }
        }
        self.loads[cars] = weight;
        self.seat(rest, cars + 1);
    }
}

pub fn fewest_cars(mut weights: Vec<u32>, capacity: u32) -> usize {
    // Cut, order: a heavy kitten fits in few cars, so the search branches least near its root.
    weights.sort_unstable_by(|a, b| b.cmp(a));
    // Given: (&weights, capacity)
    let mut search = Search { capacity, loads: vec![0; weights.len()], fewest: usize::MAX };
    search.seat(&weights, 0);
    search.fewest
}
