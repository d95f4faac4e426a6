//! This file is no module of the judge. It is added to a copy of a solution, with a constant
//! `IS_DRAWN`, and reports on stderr when the search's thread ends. Its memory is bounded.
//!
//! `show --search` and the web edition's player both read the report. Each of its lines starts with
//! the byte 1, and has tabs between its fields.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(3);
/// Every event is kept until one of these three is passed. After that only the top of the tree is.
const FIRST_VISITS: u64 = 50_000;
const FIRST_EVENTS: usize = 250_000;
const FIRST_BYTES: usize = 12 << 20;
const TOP_BRANCHES: [u64; 4] = [64, 8, 8, 8];
const MOST_EVENTS: usize = 300_000;
const MOST_RUNS: usize = 5000;
const LONGEST_STATE: usize = 400;
const LONGEST_GIVEN: usize = 400_000;

/// Writes the value of a mark's expression.
type State<'a> = &'a dyn Fn(&mut dyn Write) -> fmt::Result;

/// `visit`, `cut`, `given`, `push`, `found`, `undo` or `show`.
type Kind = &'static str;

/// The search has passed a mark.
struct Event {
    kind: Kind,
    /// The index of the mark among the solution's.
    mark: usize,
    /// The index of the deepest kept visit that has not ended.
    parent: Option<usize>,
    depth: usize,
    /// For a visit, the states in its subtree.
    size: u64,
    state: String,
}

/// A visit that has not ended.
struct Open {
    total_before: u64,
    branches: u64,
    /// Its index among the events, if it is kept.
    event: Option<usize>,
}

#[derive(Default)]
struct Record {
    total: u64,
    start: Option<Instant>,
    open: Vec<Open>,
    roots: u64,
    events: Vec<Event>,
    bytes: usize,
    /// How many events came before the first that was left out.
    unbroken: Option<usize>,
    /// Visits at depth 0 that follow one another and open with the same word, with the first.
    runs: Vec<(u64, String)>,
    /// How often each cut jumped out.
    cuts: BTreeMap<usize, u64>,
}

thread_local!(static RECORD: RefCell<Record> = RefCell::default());

/// The start of a state, on one line.
struct Short {
    text: String,
    most: usize,
}

impl Write for Short {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.extend(text.chars().take(self.most).filter(|c| !c.is_control()));
        if self.text.len() < self.most { Ok(()) } else { Err(fmt::Error) }
    }
}

fn short(state: State, most: usize) -> String {
    let mut short = Short { text: String::new(), most };
    let _ = state(&mut short);
    short.text
}

impl Record {
    /// Keeps the event if it is one of the first, or `is_wanted` later too. Returns its index.
    fn add(&mut self, kind: Kind, mark: usize, state: State, is_wanted: bool) -> Option<usize> {
        let index = self.events.len();
        if self.total > FIRST_VISITS || index >= FIRST_EVENTS || self.bytes > FIRST_BYTES {
            self.unbroken.get_or_insert(index);
            if !is_wanted || index >= MOST_EVENTS {
                return None;
            }
        }
        let state = short(state, if kind == "given" { LONGEST_GIVEN } else { LONGEST_STATE });
        let parent = self.open.iter().rev().find_map(|open| open.event);
        self.bytes += state.len();
        self.events.push(Event { kind, mark, parent, depth: self.open.len(), size: 0, state });
        Some(index)
    }

    fn enter(&mut self, mark: usize, state: State) {
        let depth = self.open.len();
        let has_place = self.open.last().is_none_or(|parent| parent.event.is_some());
        let branches = self.open.last_mut().map_or(&mut self.roots, |parent| &mut parent.branches);
        *branches += 1;
        let is_top = TOP_BRANCHES.get(depth).is_some_and(|most| *branches <= *most);
        let event = self.add("visit", mark, state, has_place && is_top);
        self.open.push(Open { total_before: self.total - 1, branches: 0, event });
        if depth == 0 {
            let text = short(state, LONGEST_STATE);
            let is_alike = |first: &str| first.split(',').next() == text.split(',').next();
            let is_full = self.runs.len() == MOST_RUNS;
            match self.runs.last_mut() {
                Some((count, first)) if is_full || is_alike(first) => *count += 1,
                _ => self.runs.push((1, text)),
            }
        }
    }

    fn leave(&mut self) {
        if let Some(Open { total_before, event: Some(index), .. }) = self.open.pop() {
            self.events[index].size = self.total - total_before;
        }
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        (0..self.open.len()).for_each(|_| self.leave());
        let mut lines = vec![format!("total\t{}", self.total)];
        lines.extend(self.unbroken.map(|count| format!("unbroken\t{count}")));
        lines.extend(self.runs.iter().map(|(count, first)| format!("run\t{count}\t{first}")));
        lines.extend(self.cuts.iter().map(|(mark, count)| format!("fired\t{mark}\t{count}")));
        lines.extend(self.events.iter().map(|Event { kind, mark, parent, depth, size, state }| {
            let parent = parent.map_or(String::new(), |index| index.to_string());
            format!("{kind}\t{mark}\t{parent}\t{depth}\t{size}\t{state}")
        }));
        eprintln!("\n\x01{}", lines.join("\n\x01"));
    }
}

/// Reports now, for a program that ends without ending its thread.
pub fn report() {
    drop(RECORD.take());
}

/// A visit ends when its guard is dropped at the end of the block, which gives a recursion's depth.
pub struct VisitGuard;

pub fn visit(mark: usize, state: State) -> VisitGuard {
    let is_over = RECORD.with_borrow_mut(|record| {
        record.total += 1;
        IS_DRAWN && {
            record.enter(mark, state);
            let start = *record.start.get_or_insert_with(Instant::now);
            record.total % 64 == 0 && start.elapsed() > PATIENCE
        }
    });
    if is_over {
        report();
        eprintln!("\x01stopped");
        std::process::exit(0);
    }
    VisitGuard
}

impl Drop for VisitGuard {
    fn drop(&mut self) {
        if IS_DRAWN {
            RECORD.with_borrow_mut(Record::leave);
        }
    }
}

/// Records a mark that is neither a visit nor a cut. An answer is kept however late it is found.
pub fn note(kind: Kind, mark: usize, state: State) {
    RECORD.with_borrow_mut(|record| record.add(kind, mark, state, kind == "found"));
}

/// This guard is forgotten after a cut's statement, so it is dropped only if that jumps out.
pub struct CutGuard(pub usize);

impl Drop for CutGuard {
    fn drop(&mut self) {
        RECORD.with_borrow_mut(|record| {
            *record.cuts.entry(self.0).or_default() += 1;
            let has_place = record.open.last().is_some_and(|open| open.event.is_some());
            record.add("cut", self.0, &|_| Ok(()), has_place);
        });
    }
}
