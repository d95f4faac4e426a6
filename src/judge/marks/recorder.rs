//! No module of the judge: it is added to a copy of a solution, with a constant `IS_DRAWN`, and
//! reports on stderr when the search's thread ends. Its memory is bounded.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(3);
/// The first visits are all kept. After them only the top of the tree is.
const FIRST: u64 = 40_000;
const TOP_BRANCHES: [u64; 4] = [64, 8, 8, 8];
const MOST_RUNS: usize = 5000;

#[derive(Default)]
struct Record {
    total: u64,
    start: Option<Instant>,
    /// The visits that have not ended: the total before each, its branches, and where it is kept.
    open: Vec<(u64, u64, Option<usize>)>,
    roots: u64,
    depths: Vec<u64>,
    /// The depth, the size of the subtree, the last cut that was made there, and the state.
    kept: Vec<(usize, u64, &'static str, String)>,
    /// Visits at depth 0 that follow one another and open with the same word, with the first.
    runs: Vec<(u64, String)>,
    /// The first state at depth 1.
    nested: String,
    cuts: BTreeMap<&'static str, u64>,
}

thread_local!(static RECORD: RefCell<Record> = RefCell::default());

/// The start of a state, on one line.
struct Short(String);

impl Write for Short {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().take(200).filter(|c| !c.is_control()));
        if self.0.len() < 200 { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Record {
    fn enter(&mut self, state: &dyn Fn(&mut dyn Write) -> fmt::Result) {
        let depth = self.open.len();
        self.depths.resize(self.depths.len().max(depth + 1), 0);
        self.depths[depth] += 1;
        let has_place = self.open.last().is_none_or(|parent| parent.2.is_some());
        let branches = self.open.last_mut().map_or(&mut self.roots, |parent| &mut parent.1);
        *branches += 1;
        let is_top = TOP_BRANCHES.get(depth).is_some_and(|most| *branches <= *most);
        let is_kept = self.total <= FIRST || has_place && is_top;
        self.open.push((self.total - 1, 0, is_kept.then_some(self.kept.len())));
        let mut text = Short(String::new());
        let is_first_nested = depth == 1 && self.depths[1] == 1;
        if is_kept || depth == 0 || is_first_nested {
            let _ = state(&mut text);
        }
        self.kept.extend(is_kept.then(|| (depth, 0, "", text.0.clone())));
        let is_alike = |first: &str| first.split(',').next() == text.0.split(',').next();
        let is_full = self.runs.len() == MOST_RUNS;
        match self.runs.last_mut() {
            _ if is_first_nested => self.nested = text.0,
            _ if depth > 0 => {}
            Some((count, first)) if is_full || is_alike(first) => *count += 1,
            _ => self.runs.push((1, text.0)),
        }
    }

    fn leave(&mut self) {
        if let Some((before, _, Some(place))) = self.open.pop() {
            self.kept[place].1 = self.total - before;
        }
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        (0..self.open.len()).for_each(|_| self.leave());
        let mut lines = vec![format!("total\t{}", self.total), format!("nested\t{}", self.nested)];
        lines.extend(self.depths.iter().map(|count| format!("depth\t{count}")).take(100_000));
        lines.extend(self.runs.iter().map(|(count, first)| format!("run\t{count}\t{first}")));
        lines.extend(self.cuts.iter().map(|(cut, count)| format!("cut\t{count}\t{cut}")));
        lines.extend(self.kept.iter().map(|(a, b, c, d)| format!("visit\t{a}\t{b}\t{c}\t{d}")));
        eprintln!("\n\x01{}", lines.join("\n\x01"));
    }
}

/// It lasts to the end of the block, which gives a recursion's depth.
pub struct Visit;

pub fn visit(state: &dyn Fn(&mut dyn Write) -> fmt::Result) -> Visit {
    let is_over = RECORD.with_borrow_mut(|record| {
        record.total += 1;
        IS_DRAWN && {
            record.enter(state);
            let start = *record.start.get_or_insert_with(Instant::now);
            record.total % 64 == 0 && start.elapsed() > PATIENCE
        }
    });
    if is_over {
        drop(RECORD.take());
        eprintln!("\x01stopped");
        std::process::exit(0);
    }
    Visit
}

impl Drop for Visit {
    fn drop(&mut self) {
        if IS_DRAWN {
            RECORD.with_borrow_mut(Record::leave);
        }
    }
}

/// It is forgotten after a cut's statement, so it is dropped only if that jumps out.
pub struct Cut(pub &'static str);

impl Drop for Cut {
    fn drop(&mut self) {
        RECORD.with_borrow_mut(|record| {
            *record.cuts.entry(self.0).or_default() += 1;
            if let Some(&(_, _, Some(place))) = record.open.last() {
                record.kept[place].2 = self.0;
            }
        });
    }
}
