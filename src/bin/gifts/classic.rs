//! The classic search: meet in the middle. Every choice is a sum from the left half of the gifts
//! plus a sum from the right half. List the left sums and sort them. Each right sum leaves some
//! room, and a binary search finds the greatest left sum that fits there.
//!
//! **Cost.** O(n 2^(n/2)) time, and 2^(n/2) sums in memory. With 48 gifts those can pass 64 MB.

struct Search {
    capacity: i32,
    /// The sums of the left half.
    sums: Vec<i32>,
    best: i32,
}

impl Search {
    /// Stores `sum` plus each choice from `weights` that is within the capacity.
    fn list_left(&mut self, weights: &[i32], sum: i32) {
        // Visit: (weights.len(), sum, weights)
        if weights.is_empty() {
            self.sums.push(sum);
            return;
        }
        self.list_left(&weights[1..], sum);
        // Written as a subtraction, because the new sum might overflow.
        // Show: (weights[0], self.capacity - sum)
        if weights[0] <= self.capacity - sum {
            self.list_left(&weights[1..], sum + weights[0]);
        }
    }

    /// Makes the same choices in the right half, and pairs each with the greatest left sum that
    /// still fits.
    fn pair_right(&mut self, weights: &[i32], sum: i32) {
        // Visit: (weights.len(), sum, weights)
        let room = self.capacity - sum;
        if weights.is_empty() {
            // The empty choice always fits, so this is at least 1.
            let fitting = self.sums.partition_point(|&partner| partner <= room);
            // Push: (sum, fitting)
            let load = sum + self.sums[fitting - 1];
            if load > self.best {
                // Found: (load, sum)
                self.best = load;
            }
            return;
        }
        self.pair_right(&weights[1..], sum);
        // Show: (weights[0], room)
        if weights[0] <= room {
            self.pair_right(&weights[1..], sum + weights[0]);
        }
    }
}

pub fn heaviest_load(mut weights: Vec<i32>, capacity: i32) -> i32 {
    // Cut, order: heavy gifts pass the capacity soonest, which keeps the stored half small.
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let (left, right) = weights.split_at(weights.len() / 2);
    // Given: (capacity, left, right)
    let mut search = Search { capacity, sums: Vec::new(), best: 0 };
    search.list_left(left, 0);
    search.sums.sort_unstable();
    // Cut, redundancy: of equal sums, one is enough.
    search.sums.dedup();
    // Given: search.sums
    search.pair_right(right, 0);
    search.best
}
