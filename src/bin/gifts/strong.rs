//! The strong search: meet in the middle, as a sweep along the number line.
//!
//! The classic search stores up to 2^24 sums, too many for 64 MB, and its binary searches miss the
//! CPU's cache: see `testdata/gifts/heavy_typical.in`. Here each half's sums are made on the fly
//! from two short sorted lists. The range from 0 to the capacity is swept in windows that fit the
//! cache (`strong/window.rs`): mark the left sums in the window, then look up the rooms that the
//! right sums leave in it. Windows go upwards, so a room's partner is in its own window or is the
//! greatest sum of the earlier ones.
//!
//! **Cost.** O(2^(n/2)) time, and 2^18 sums a half in memory.

mod window;

use itertools::Itertools;
use window::{WIDTH, Window};

/// The distinct subset sums up to `capacity`, in order.
fn subset_sums(weights: &[i32], capacity: i32) -> Vec<i32> {
    let mut sums = vec![0];
    for &weight in weights {
        let fitting = sums.iter().take_while(|&&sum| sum <= capacity - weight);
        let mut with = fitting.map(|sum| sum + weight).collect_vec();
        sums.append(&mut with);
        // The stable sort finds the two sorted runs, and merges them in linear time.
        sums.sort();
        sums.dedup();
    }
    sums
}

/// Every `start + step`, handed out window by window.
struct Sweep {
    /// Each start, and how many steps it has used.
    starts: Vec<(i64, usize)>,
    /// In increasing order.
    steps: Vec<i32>,
}

impl Sweep {
    /// Visits the values below `end` that no earlier call has visited.
    fn advance(&mut self, end: i64, mut visit: impl FnMut(i64)) {
        for (start, used) in &mut self.starts {
            for &step in &self.steps[*used..] {
                if *start + i64::from(step) >= end {
                    break;
                }
                visit(*start + i64::from(step));
                *used += 1;
            }
        }
    }
}

pub fn heaviest_load(weights: Vec<i32>, capacity: i32) -> i32 {
    // Every window looks at every start, so the starts get only a quarter of a half's gifts.
    let (left, right) = weights.split_at(weights.len() / 2);
    let [(left_starts, left_steps), (right_starts, right_steps)] = [left, right].map(|half| {
        let (few, many) = half.split_at(half.len() / 4);
        (subset_sums(few, capacity), subset_sums(many, capacity))
    });
    let capacity = i64::from(capacity);
    let mut sums = Sweep {
        starts: left_starts.iter().map(|&sum| (sum.into(), 0)).collect(),
        steps: left_steps,
    };
    let mut rooms = Sweep {
        starts: right_starts.iter().map(|&sum| (capacity - i64::from(sum), 0)).collect(),
        steps: right_steps.into_iter().rev().map(|sum| -sum).collect(),
    };
    // A negative room belongs to a right sum over the capacity.
    rooms.advance(0, |_| {});

    let mut window = Window::new();
    let mut waste = capacity;
    // Nothing beats an exact fit.
    while window.start() <= capacity && waste > 0 {
        let end = window.start() + WIDTH;
        sums.advance(end, |sum| window.mark(sum));
        rooms.advance(end, |room| {
            if window.may_have_mark_near(room, waste) {
                waste = waste.min(room - window.greatest_up_to(room));
            }
        });
        window.slide();
    }
    (capacity - waste) as i32
}
