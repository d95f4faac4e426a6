//! The classic search: meet in the middle. Every choice is a sum from the left half of the gifts
//! plus a sum from the right half. List the left sums and sort them. Each right sum leaves some
//! room, and a binary search finds the greatest left sum that fits there.
//!
//! **Cost.** O(n 2^(n/2)) time, and 2^(n/2) sums in memory. With 48 gifts those can pass 64 MB.

/// Visits `sum` plus each choice from `weights`, as long as that is within `capacity`.
fn each_sum(weights: &[i32], sum: i32, capacity: i32, visit: &mut impl FnMut(i32)) {
    // Visit: (weights.len(), sum, weights)
    if weights.is_empty() {
        return visit(sum);
    }
    each_sum(&weights[1..], sum, capacity, visit);
    // Written as a subtraction, because the new sum might overflow.
    if weights[0] <= capacity - sum {
        each_sum(&weights[1..], sum + weights[0], capacity, visit);
    }
}

pub fn heaviest_load(mut weights: Vec<i32>, capacity: i32) -> i32 {
    // Cut, order: heavy gifts pass the capacity soonest, which keeps the stored half small.
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let (left, right) = weights.split_at(weights.len() / 2);
    // Given: (capacity, left, right)
    let mut sums = Vec::new();
    each_sum(left, 0, capacity, &mut |sum| sums.push(sum));
    sums.sort_unstable();
    // Cut, redundancy: of equal sums, one is enough.
    sums.dedup();
    // Given: sums
    let mut best = 0;
    each_sum(right, 0, capacity, &mut |sum| {
        // The empty choice always fits, so this is at least 1.
        let fitting = sums.partition_point(|&partner| partner <= capacity - sum);
        let load = sum + sums[fitting - 1];
        // Push: (sum, fitting)
        if load > best {
            // Found: (load, sum)
            best = load;
        }
    });
    best
}
