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
    fn seat(&mut self, weights: &[u32]) {
        // Cut, optimality: no car is ever given up, so this plan cannot beat the best so far.
        if self.loads.len() >= self.fewest {
            return;
        }
        if weights.is_empty() {
            self.fewest = self.fewest.min(self.loads.len());
            return;
        }
        let (weight, rest) = (weights[0], &weights[1..]);
        for car in 0..self.loads.len() {
            if self.loads[car] + weight <= self.capacity {
                self.loads[car] += weight;
                self.seat(rest);
                self.loads[car] -= weight;
            }
        }
        self.loads.push(weight);
        self.seat(rest);
        self.loads.pop();
    }
}

pub fn fewest_cars(mut weights: Vec<u32>, capacity: u32) -> usize {
    // Cut, order: a heavy kitten fits in few cars, so the search branches least near its root.
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let mut search = Search { capacity, loads: Vec::new(), fewest: weights.len() };
    search.seat(&weights);
    search.fewest
}
