//! The strong search: IDA* with forced moves, a relaxed game as its estimate, and a table of
//! bounds.
//!
//! The classic estimate ignores how far away the colours are, which defeats it on
//! `testdata/flood_it/heavy_deep.in`. This one plays an easier game: wipe out every colour that one
//! move can wipe out, and when there is none, take all the neighbouring colours in a single move.
//! That gives a region at least as large as any real move does, and a larger region never needs
//! more moves, so it never overestimates.
//!
//! **Cost.** Exponential, with no guarantee. `testdata/flood_it/heavy_slowest.in` is a hard board.

use super::COLOURS;
use rustc_hash::FxHashMap;

/// The table of bounds starts afresh at this size. Forgetting a bound costs only time.
const MAX_BOUNDS: usize = 800_000;

/// A bit for each cell, eight to a row.
type Cells = u64;

const FIRST_COLUMN: Cells = 0x0101_0101_0101_0101;

struct Board {
    all: Cells,
    colours: [Cells; COLOURS],
    /// The cells that have the colour of their neighbour to the right, and below.
    like_right: Cells,
    like_below: Cells,
}

impl Board {
    fn new(n: usize, cells: &[usize]) -> Board {
        let mut colours = [0; COLOURS];
        for (index, &colour) in cells.iter().enumerate() {
            colours[colour] |= 1 << (index / n * 8 + index % n);
        }
        Board {
            all: colours.iter().sum(),
            colours,
            like_right: colours.iter().map(|cells| cells & (cells & !FIRST_COLUMN) >> 1).sum(),
            like_below: colours.iter().map(|cells| cells & cells >> 8).sum(),
        }
    }

    /// `cells`, and all that are joined to one of them through its own colour.
    fn spread(&self, mut cells: Cells) -> Cells {
        loop {
            let before = cells;
            cells |= (cells & self.like_right) << 1 | cells >> 1 & self.like_right;
            cells |= (cells & self.like_below) << 8 | cells >> 8 & self.like_below;
            if cells == before {
                return cells;
            }
        }
    }

    /// `region`, and all that one move of any colour would add to it.
    fn reach(&self, region: Cells) -> Cells {
        let sideways = region << 1 & !FIRST_COLUMN | (region & !FIRST_COLUMN) >> 1;
        self.spread((region | sideways | region << 8 | region >> 8) & self.all)
    }

    /// The cells of the colours that one move would wipe out, and the number of those colours.
    fn wipeable(&self, region: Cells, reach: Cells) -> (Cells, u8) {
        self.colours.iter().fold((0, 0), |(cells, count), &colour| {
            let is_wipeable = (colour & !region != 0) & (colour & !reach == 0);
            (cells | (colour * Cells::from(is_wipeable)), count + u8::from(is_wipeable))
        })
    }

    fn estimate(&self, mut region: Cells) -> u8 {
        let mut moves = 0;
        while region != self.all {
            let reach = self.reach(region);
            let (wiped, colours) = self.wipeable(region, reach);
            region = if colours > 0 { region | wiped } else { reach };
            moves += colours.max(1);
        }
        moves
    }
}

struct Search {
    board: Board,
    /// The least moves that each region met so far is known to need.
    bounds: FxHashMap<Cells, u8>,
}

impl Search {
    fn can_flood(&mut self, region: Cells, moves: u8) -> bool {
        let board = &self.board;
        if region == board.all {
            return true;
        }
        if self.bounds.len() == MAX_BOUNDS {
            self.bounds.clear();
        }
        // A region that has failed with m moves needs more than m, however it is reached.
        let bound = self.bounds.entry(region).or_insert_with(|| board.estimate(region));
        if *bound > moves {
            return false;
        }
        // Success ends the whole search, so the failure can be recorded in advance.
        *bound = moves + 1;
        let reach = board.reach(region);
        let (wiped, colours) = board.wipeable(region, reach);
        // A colour that one move can wipe out must be played some time, and playing it now only
        // enlarges the regions on the way.
        if colours > 0 {
            return self.can_flood(region | wiped, moves - colours);
        }
        let options = board.colours.map(|colour| region | reach & colour);
        options.iter().any(|&next| next != region && self.can_flood(next, moves - 1))
    }
}

pub fn fewest_moves(n: usize, colours: &[usize]) -> usize {
    let board = Board::new(n, colours);
    let start = board.spread(1);
    let mut moves = board.estimate(start);
    let mut search = Search { board, bounds: FxHashMap::default() };
    while !search.can_flood(start, moves) {
        moves += 1;
    }
    moves.into()
}
