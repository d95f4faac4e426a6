//! The classic search: IDA*. The state is the flooded region. Search depth first with 0 moves
//! allowed, then 1, and so on, and turn back when an estimate of the moves needed exceeds the moves
//! left.
//!
//! **Cost.** Up to 5 branches a move. The estimate is never over 6, so boards that need many moves
//! defeat it, as in `testdata/flood_it/heavy_deep.in`.

use super::COLOURS;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Dry,
    /// Dry, and beside a flooded cell.
    Shore,
    Flooded,
}

type State = [Cell; 64];

struct Board<'a> {
    colours: &'a [usize],
    neighbours: Vec<Vec<usize>>,
}

impl Board<'_> {
    /// Floods `cell`, and all that is joined to it through its own colour.
    fn flood(&self, state: &mut State, cell: usize) {
        state[cell] = Cell::Flooded;
        for &next in &self.neighbours[cell] {
            if state[next] != Cell::Flooded {
                state[next] = Cell::Shore;
                if self.colours[next] == self.colours[cell] {
                    self.flood(state, next);
                }
            }
        }
    }

    fn colours_left(&self, state: &State) -> usize {
        let mut is_left = [false; COLOURS];
        for (&cell, &colour) in state.iter().zip(self.colours) {
            is_left[colour] |= cell != Cell::Flooded;
        }
        is_left.iter().filter(|&&is_left| is_left).count()
    }

    fn can_flood(&self, state: &State, moves: usize) -> bool {
        // Visit: (moves, self.colours_left(state), state.map(|cell| cell as u8))
        let colours_left = self.colours_left(state);
        if colours_left == 0 {
            // Found: true
            return true;
        }
        if moves == 0 {
            return false;
        }
        // Cut, estimate: each colour that is left needs a move of its own.
        if colours_left > moves {
            return false;
        }
        for colour in 0..COLOURS {
            let mut next = *state;
            for (cell, &own) in self.colours.iter().enumerate() {
                if own == colour && next[cell] == Cell::Shore {
                    self.flood(&mut next, cell);
                }
            }
            // Cut, redundancy: a move that floods nothing leads back to the same state.
            if next == *state {
                continue;
            }
            if self.can_flood(&next, moves - 1) {
                return true;
            }
        }
        false
    }
}

/// For each cell of an n × n board, the cells that share a side with it. They are numbered by rows.
fn neighbours(n: usize) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); n * n];
    for cell in 0..n * n {
        if cell % n > 0 {
            neighbours[cell].push(cell - 1);
            neighbours[cell - 1].push(cell);
        }
        if cell >= n {
            neighbours[cell].push(cell - n);
            neighbours[cell - n].push(cell);
        }
    }
    neighbours
}

pub fn fewest_moves(n: usize, colours: &[usize]) -> usize {
    // Given: (n, colours)
    let board = Board { colours, neighbours: neighbours(n) };
    let mut start = [Cell::Dry; 64];
    board.flood(&mut start, 0);
    let mut moves = 0;
    while !board.can_flood(&start, moves) {
        moves += 1;
    }
    moves
}
