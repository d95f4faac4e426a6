//! The bound: give every slot a different predecessor, for the greatest total gain.
//!
//! This is the Hungarian method. Each slot has a profit and each predecessor a price, such that
//! profit + price ≥ gain for every allowed pair, with equality for the chosen pairs. No assignment
//! can then gain more than the chosen one. Forbidding pairs keeps that true, so a branch inherits
//! its parent's solution and redoes only the slots that lost their predecessor.

use super::{MAX_WORDS, Slots};
use classic_search::bits::ones;

pub const MAX_SLOTS: usize = 2 * MAX_WORDS + 1;

/// Indexed by slot, then by predecessor.
pub type Gains = [[i32; MAX_SLOTS]; MAX_SLOTS];

#[derive(Clone)]
pub struct Assignment {
    allowed: [Slots; MAX_SLOTS],
    predecessor: [Option<u8>; MAX_SLOTS],
    successor: [Option<u8>; MAX_SLOTS],
    profit: [i32; MAX_SLOTS],
    price: [i32; MAX_SLOTS],
    unassigned: Slots,
    total: i32,
}

impl Assignment {
    /// Nothing is chosen yet. `allowed` holds the possible predecessors of each slot.
    pub fn new(allowed: &[Slots], gains: &Gains) -> Assignment {
        Assignment {
            allowed: std::array::from_fn(|slot| allowed.get(slot).copied().unwrap_or(0)),
            predecessor: [None; MAX_SLOTS],
            successor: [None; MAX_SLOTS],
            profit: gains.map(|row| row.iter().fold(0, |best, &gain| gain.max(best))),
            price: [0; MAX_SLOTS],
            unassigned: (1 << allowed.len()) - 1,
            total: 0,
        }
    }

    pub fn allowed(&self, slot: usize) -> Slots {
        self.allowed[slot]
    }

    pub fn predecessor(&self, slot: usize) -> usize {
        self.predecessor[slot].expect("solved").into()
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    /// Forbids `slot` every predecessor outside `predecessors`.
    pub fn restrict(&mut self, slot: usize, predecessors: Slots) {
        self.allowed[slot] &= predecessors;
        if let Some(before) =
            self.predecessor[slot].filter(|before| predecessors >> before & 1 == 0)
        {
            self.successor[usize::from(before)] = None;
            self.predecessor[slot] = None;
            self.unassigned |= 1 << slot;
        }
    }

    /// The best assignment, or `None` if the restrictions leave none.
    pub fn solve(mut self, gains: &Gains) -> Option<Assignment> {
        for slot in ones(std::mem::take(&mut self.unassigned)) {
            self.assign(slot, gains)?;
        }
        self.total = self.profit.iter().chain(&self.price).sum();
        Some(self)
    }

    /// Runs Dijkstra from `newcomer` to a free predecessor, where a pair costs what its gain falls
    /// short of profit + price, and moves each slot on that path along by one.
    fn assign(&mut self, newcomer: usize, gains: &Gains) -> Option<()> {
        let (mut loss, mut wanted_by) = ([i32::MAX; MAX_SLOTS], [0; MAX_SLOTS]);
        let (mut found, mut settled): (Slots, Slots) = (0, 0);
        let (mut slot, mut least) = (newcomer, 0);
        let free = loop {
            for before in ones(self.allowed[slot] & !settled) {
                let offered = least + self.profit[slot] + self.price[before] - gains[slot][before];
                if offered < loss[before] {
                    (loss[before], wanted_by[before]) = (offered, slot);
                }
            }
            found |= self.allowed[slot];
            let nearest = ones(found & !settled)
                .min_by_key(|&before| (loss[before], self.successor[before].is_some()))?;
            least = loss[nearest];
            settled |= 1 << nearest;
            match self.successor[nearest] {
                Some(holder) => slot = holder.into(),
                None => break nearest,
            }
        };
        self.profit[newcomer] -= least;
        for before in ones(settled) {
            if let Some(holder) = self.successor[before] {
                self.price[before] += least - loss[before];
                self.profit[usize::from(holder)] -= least - loss[before];
            }
        }
        let mut vacant = Some(free as u8);
        while let Some(before) = vacant {
            let slot = wanted_by[usize::from(before)];
            self.successor[usize::from(before)] = Some(slot as u8);
            vacant = self.predecessor[slot].replace(before);
        }
        Some(())
    }
}
