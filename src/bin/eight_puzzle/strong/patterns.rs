//! The heuristic: for each half of the tiles, the fewest slides of those four that bring them home,
//! when the other four slide for free.

use super::{Board, moves};

/// An entry's index is a number in base 9: the gap's cell, then the cells of the half's tiles.
const WEIGHTS: [usize; 4] = [9, 81, 729, 6561];
const ENTRIES: usize = 59_049;
const UNSEEN: u8 = u8::MAX;

/// A board's index in each table. Together they settle the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key([u16; 2]);

impl Key {
    pub fn of(board: Board) -> Key {
        let mut key = [0; 2];
        for (cell, &tile) in board.iter().enumerate() {
            match usize::from(tile).checked_sub(1) {
                None => key = key.map(|index| index + cell),
                Some(tile) => key[tile / 4] += cell * WEIGHTS[tile % 4],
            }
        }
        Key(key.map(|index| index as u16))
    }

    /// The key once `tile`, counted from 0, has slid from `cell` into `gap`.
    pub fn slid(self, tile: usize, cell: usize, gap: usize) -> Key {
        Key([0, 1].map(|half| {
            let weight = if tile / 4 == half { WEIGHTS[tile % 4] } else { 0 };
            slide(self.0[half].into(), weight, cell, gap) as u16
        }))
    }
}

/// The index after a slide. The tile's `weight` is 0 if it belongs to the other half.
fn slide(index: usize, weight: usize, cell: usize, gap: usize) -> usize {
    index + cell + gap * weight - gap - cell * weight
}

pub struct Patterns([Vec<u8>; 2]);

impl Patterns {
    pub fn new(goal: Board) -> Patterns {
        Patterns(Key::of(goal).0.map(costs_from))
    }

    pub fn estimate(&self, key: Key) -> usize {
        usize::from(self.0[0][usize::from(key.0[0])] + self.0[1][usize::from(key.0[1])])
    }
}

/// A 0-1 BFS out from the solved board. Slides can be undone, so these are also the costs to it.
fn costs_from(solved: u16) -> Vec<u8> {
    let mut costs = vec![UNSEEN; ENTRIES];
    let mut queue = std::collections::VecDeque::from([solved]);
    costs[usize::from(solved)] = 0;
    while let Some(index) = queue.pop_front().map(usize::from) {
        let mut weight_in = [0; 9];
        for weight in WEIGHTS {
            weight_in[index / weight % 9] = weight;
        }
        for (_, cell) in moves(index % 9) {
            let next = slide(index, weight_in[cell], cell, index % 9);
            let is_free = weight_in[cell] == 0;
            let offered = costs[index] + u8::from(!is_free);
            if offered < costs[next] {
                costs[next] = offered;
                if is_free {
                    queue.push_front(next as u16);
                } else {
                    queue.push_back(next as u16);
                }
            }
        }
    }
    costs
}
