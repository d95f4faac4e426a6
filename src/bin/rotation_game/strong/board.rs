//! The moves on a set of eight cells, and its distance from the centre.

use super::{CENTRE, LINES};

/// A bit for each cell.
pub type Cells = u32;

/// Distances are exact up to here. A larger table costs more to build than it saves.
pub const RADIUS: u8 = 8;

pub struct Board {
    /// For each value of each byte of a set, where the eight moves take those cells.
    moved: [[[Cells; 8]; 256]; 3],
    /// The C(24, 8) sets are numbered without gaps: a block for each upper half of 12 cells, and a
    /// place in it for each lower half with the right number of cells.
    block: [u32; 4096],
    place: [u16; 4096],
    estimates: Vec<u8>,
}

impl Board {
    pub fn new() -> Board {
        let mut board = Board {
            moved: [[[0; 8]; 256]; 3],
            block: [0; 4096],
            place: [0; 4096],
            estimates: Vec::new(),
        };
        for cell in 0..24 {
            let images = LINES.map(|line| match line.iter().position(|&other| other == cell) {
                Some(at) => 1 << line[(at + 6) % 7],
                None => 1 << cell,
            });
            let (table, bit) = (&mut board.moved[cell / 8], 1 << (cell % 8));
            for lower in 0..bit {
                table[bit + lower] = std::array::from_fn(|way| table[lower][way] | images[way]);
            }
        }
        let (mut halves_of_size, mut sets) = ([0; 13], 0);
        for (half, place) in board.place.iter_mut().enumerate() {
            *place = halves_of_size[half.count_ones() as usize];
            halves_of_size[half.count_ones() as usize] += 1;
        }
        for (half, block) in board.block.iter_mut().enumerate() {
            *block = sets;
            sets += 8usize
                .checked_sub(half.count_ones() as usize)
                .map_or(0, |size| u32::from(halves_of_size[size]));
        }
        board.estimates = board.distances(sets as usize);
        board
    }

    /// A BFS out from the centre. Moves can be undone, so these are also the distances to it.
    fn distances(&self, sets: usize) -> Vec<u8> {
        let mut distances = vec![RADIUS + 1; sets];
        let centre: Cells = CENTRE.iter().map(|cell| 1 << cell).sum();
        distances[self.number(centre)] = 0;
        let mut level = vec![centre];
        for distance in 1..=RADIUS {
            let mut next_level = Vec::new();
            for cells in level {
                for next in self.moves(cells) {
                    let known = &mut distances[self.number(next)];
                    // The last level is never expanded, so it needs no list.
                    if distance < RADIUS && *known > distance {
                        next_level.push(next);
                    }
                    *known = distance.min(*known);
                }
            }
            level = next_level;
        }
        distances
    }

    /// The results of moves A to H.
    #[inline]
    pub fn moves(&self, cells: Cells) -> [Cells; 8] {
        let part = |byte: usize| &self.moved[byte][cells as usize >> (8 * byte) & 255];
        std::array::from_fn(|way| part(0)[way] | part(1)[way] | part(2)[way])
    }

    /// The distance from the centre, or `RADIUS + 1` if it is more than `RADIUS`.
    #[inline]
    pub fn estimate(&self, cells: Cells) -> u8 {
        self.estimates[self.number(cells)]
    }

    #[inline]
    fn number(&self, cells: Cells) -> usize {
        self.block[cells as usize >> 12 & 4095] as usize
            + usize::from(self.place[cells as usize & 4095])
    }
}

#[cfg(test)]
mod tests {
    use super::{Board, CENTRE, Cells, LINES, RADIUS};

    /// Shifts the cells of `line` one by one, with no table.
    fn shifted(cells: Cells, line: [usize; 7]) -> Cells {
        (0..7).fold(cells, |moved, i| {
            moved & !(1 << line[i]) | (cells >> line[(i + 1) % 7] & 1) << line[i]
        })
    }

    #[test]
    fn rotation_game_table_is_right_for_every_set() {
        let board = Board::new();
        let centre: Cells = CENTRE.iter().map(|cell| 1 << cell).sum();
        let (mut queue, mut seen) = (vec![(centre, 0)], vec![false; 1 << 24]);
        seen[centre as usize] = true;
        let mut done = 0;
        while let Some(&(cells, distance)) = queue.get(done) {
            let moves = LINES.map(|line| shifted(cells, line));
            assert_eq!(board.moves(cells), moves);
            assert_eq!(board.estimate(cells), distance.min(RADIUS + 1));
            for next in moves {
                if !std::mem::replace(&mut seen[next as usize], true) {
                    queue.push((next, distance + 1));
                }
            }
            done += 1;
        }
        assert_eq!((done, queue[done - 1].1), (735_471, 14));
    }
}
