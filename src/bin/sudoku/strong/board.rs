//! The candidates of a puzzle, and what follows from them without guessing.
//!
//! A band is three rows, so the cells where a digit may stand in it fit 27 bits. A triad is the
//! three cells that a row and a box share. In each band a digit takes three of the nine triads, one
//! from each row and each box, which leaves six arrangements. Dropping the triads that are in no
//! possible arrangement finds the band's hidden singles and locked candidates in one lookup.

use classic_search::bits::ones;

/// A bit for each cell of a band, row by row. In octal, a digit is a triad.
type Cells = u32;

const BAND: Cells = 0o777_777_777;
const ROW: Cells = 0o777;
const COLUMN: Cells = 0o001_001_001;
const BOX: Cells = 0o007_007_007;

/// What follows from the set of triads in which a digit has candidates.
#[derive(Clone, Copy)]
struct Triads {
    /// The cells of the triads in some possible arrangement, and of those in every one.
    possible: Cells,
    certain: Cells,
}

static TRIADS: [Triads; 512] = {
    let arrangements: [Cells; 6] =
        [0o700_070_007, 0o700_007_070, 0o070_700_007, 0o070_007_700, 0o007_700_070, 0o007_070_700];
    let mut table = [Triads { possible: 0, certain: BAND }; 512];
    let mut i = 0;
    while i < 512 * 6 {
        let (set, cells) = (i / 6, arrangements[i % 6]);
        if triads_of(cells) & !set == 0 {
            table[set].possible |= cells;
            table[set].certain &= cells;
        }
        i += 1;
    }
    table
};

/// A bit for each triad that has any of `cells`.
const fn triads_of(cells: Cells) -> usize {
    let any = (cells | cells >> 1 | cells >> 2) & 0o111_111_111;
    // The bits stand three apart. Close them up within each row, then close up the rows.
    let rows = (any | any >> 2 | any >> 4) & BOX;
    ((rows | rows >> 6 | rows >> 12) & ROW) as usize
}

/// For a set of columns, the cells of those that are alone in their box.
static LONE_COLUMNS: [Cells; 512] = {
    let mut table = [0; 512];
    let mut i = 0;
    while i < 512 * 3 {
        let in_box = (i / 3) as Cells & 7 << (i % 3 * 3);
        if in_box.is_power_of_two() {
            table[i / 3] |= in_box * COLUMN;
        }
        i += 1;
    }
    table
};

/// Cells are numbered 0 to 80 row by row, and digits 0 to 8.
#[derive(Clone, Copy)]
pub struct Board {
    /// By band and digit: where it may stand, and the same when it was last refined.
    places: [[Cells; 9]; 3],
    refined: [[Cells; 9]; 3],
    /// By band: the cells not yet settled, and those of them with two candidates.
    open: [Cells; 3],
    pairs: [Cells; 3],
}

impl Board {
    pub fn new() -> Board {
        Board { places: [[BAND; 9]; 3], refined: [[BAND; 9]; 3], open: [BAND; 3], pairs: [0; 3] }
    }

    /// Leaves `digit` no other place in the row of `cell`. `deduce` draws the consequences.
    pub fn place(&mut self, cell: usize, digit: usize) {
        self.places[cell / 27][digit] &= !(ROW << (cell % 27 / 9 * 9)) | 1 << (cell % 27);
    }

    /// After `deduce`. A cell that had two candidates gets the other at once, which saves a round.
    pub fn remove(&mut self, cell: usize, digit: usize) {
        self.places[cell / 27][digit] &= !(1 << (cell % 27));
        let was_pair = self.pairs[cell / 27] >> (cell % 27) & 1 == 1;
        let other = self.candidates(cell).next();
        if let (true, Some(other)) = (was_pair, other) {
            self.place(cell, other);
        }
    }

    /// Makes every deduction it can. `None` means a contradiction.
    pub fn deduce(&mut self) -> Option<()> {
        loop {
            while self.refine_band::<0>()? | self.refine_band::<1>()? | self.refine_band::<2>()? {}
            if !self.place_naked_singles()? {
                return Some(());
            }
        }
    }

    /// Refines the digits that have lost places in band `B`, and returns whether there were any.
    #[inline(always)]
    fn refine_band<const B: usize>(&mut self) -> Option<bool> {
        let is_changed = |digit: usize| u64::from(self.places[B][digit] != self.refined[B][digit]);
        let changed = (0..9).fold(0, |digits, digit| digits | is_changed(digit) << digit);
        for digit in ones(changed) {
            let triads = TRIADS[triads_of(self.places[B][digit])];
            let places = self.places[B][digit] & triads.possible;
            if places == 0 {
                return None;
            }
            // A box that has the digit in one column only takes that column from the other bands.
            let claimed = LONE_COLUMNS[((places | places >> 9 | places >> 18) & ROW) as usize];
            self.places[(B + 1) % 3][digit] &= !claimed;
            self.places[(B + 2) % 3][digit] &= !claimed;
            // A certain triad and a claimed column meet in one cell, which no other digit can have.
            let settled = places & triads.certain & claimed;
            self.open[B] &= !settled;
            for other in &mut self.places[B] {
                *other &= !settled;
            }
            self.places[B][digit] = places;
            self.refined[B][digit] = places;
        }
        Some(changed != 0)
    }

    /// Places the digit of each open cell that has only one, and returns whether there were any.
    fn place_naked_singles(&mut self) -> Option<bool> {
        let mut any = false;
        for band in 0..3 {
            // The cells with at least one, two and three candidates.
            let (mut one, mut two, mut three) = (0, 0, 0);
            for places in self.places[band] {
                three |= two & places;
                two |= one & places;
                one |= places;
            }
            if one != BAND {
                return None;
            }
            self.pairs[band] = two & !three;
            for bit in ones((self.open[band] & !two).into()) {
                let digit = self.candidates(27 * band + bit).next()?;
                self.place(27 * band + bit, digit);
                any = true;
            }
        }
        Some(any)
    }

    pub fn candidates(&self, cell: usize) -> impl Iterator<Item = usize> {
        let has = |digit: usize| u64::from(self.places[cell / 27][digit] >> (cell % 27) & 1);
        ones((0..9).fold(0, |digits, digit| digits | has(digit) << digit))
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        cells(self.open)
    }

    /// After `deduce`: the best cell for a guess, or `None` if the board is full.
    pub fn tightest_cell(&self) -> Option<usize> {
        if self.pairs == [0; 3] {
            // No cell has 32 neighbours, so they only break ties.
            let looseness = |&cell: &usize| {
                32 * self.candidates(cell).count() as u32 - self.open_neighbours(cell)
            };
            self.open_cells().min_by_key(looseness)
        } else {
            cells(self.pairs).max_by_key(|&cell| self.open_neighbours(cell))
        }
    }

    #[inline]
    fn open_neighbours(&self, cell: usize) -> u32 {
        let (band, bit, column) = (cell / 27, cell % 27, cell % 9);
        let near = self.open[band] & (ROW << (bit - column) | BOX << (column / 3 * 3));
        let far = |step: usize| self.open[(band + step) % 3] >> column & COLUMN;
        (u64::from(near) << 32 | u64::from(far(1) << 1 | far(2))).count_ones()
    }

    /// The digits, 1 to 9, of a full board.
    pub fn digits(&self) -> [u8; 81] {
        let mut digits = [0; 81];
        for (band, places) in self.places.iter().enumerate() {
            for (&places, digit) in places.iter().zip(1..) {
                ones(places.into()).for_each(|bit| digits[27 * band + bit] = digit);
            }
        }
        digits
    }
}

fn cells(bands: [Cells; 3]) -> impl Iterator<Item = usize> {
    let upper = u64::from(bands[0]) | u64::from(bands[1]) << 27;
    ones(upper).chain(ones(bands[2].into()).map(|bit| 54 + bit))
}
