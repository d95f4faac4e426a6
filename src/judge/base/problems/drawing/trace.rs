//! How a search went, as the marks in its comments recorded it.

use crate::problems::common::Scan;

#[derive(Default)]
pub struct Trace {
    pub total: u64,
    /// Whether the search was stopped before its end.
    pub is_stopped: bool,
    /// For each run of visits at depth 0 that open with the same word: how many, and the first.
    pub runs: Vec<(u64, String)>,
    /// All of the solution's cuts.
    pub cuts: Vec<Cut>,
    /// In order: the first tens of thousands, and after those the top of the tree.
    pub visits: Vec<Visit>,
}

#[derive(Clone)]
pub struct Cut {
    /// The index by which the record names it.
    pub mark: usize,
    /// Its kind, with a number if another cut has the same.
    pub name: String,
    pub reason: String,
    /// How often it jumped out.
    pub count: u64,
}

#[derive(Default)]
pub struct Visit {
    pub depth: usize,
    /// The states of its subtree, itself included. This is 0 for a visit that was not recorded, and
    /// is known only by what it found.
    pub size: u64,
    /// The mark's expression, as `{:?}` prints it.
    pub state: String,
    /// The marks of the cuts that were made there.
    pub cuts: Vec<usize>,
    /// The value of a `// Found` that was passed there.
    pub found: Option<String>,
}

/// Words a state as the problem would, given the numbers in it and the case's input.
pub type Label = fn(&[usize], &mut Scan) -> Option<String>;

/// A [`Label`] with its input, which words a state as it was recorded.
pub type Wording<'a> = &'a dyn Fn(&str) -> String;

impl Trace {
    /// Reads the lines of the recorder's report.
    pub fn read<'a>(lines: impl Iterator<Item = &'a str>, cuts: Vec<Cut>) -> Trace {
        let mut trace = Trace { cuts, ..Trace::default() };
        // For each event, the index that it has among the visits if it is one.
        let mut places = Vec::new();
        let number = |word: &str| word.parse().unwrap_or(0);
        for line in lines {
            match Vec::from_iter(line.split('\t'))[..] {
                ["stopped"] => trace.is_stopped = true,
                // Each thread makes its own report, which starts with this line.
                ["total", count] => (trace.total, places) = (trace.total + number(count), vec![]),
                ["run", count, first] => trace.runs.push((number(count), first.into())),
                ["fired", mark, count] => {
                    let fired = trace.cuts.iter_mut().filter(|cut| cut.mark as u64 == number(mark));
                    fired.for_each(|cut| cut.count += number(count));
                }
                [kind, mark, parent, depth, size, state] => {
                    let parent = parent.parse().ok().and_then(|at: usize| places.get(at).copied());
                    places.push(trace.visits.len());
                    let (mark, depth) = (number(mark) as usize, number(depth) as usize);
                    let (size, state) = (number(size), state.into());
                    trace.add(kind, mark, parent, Visit { depth, size, state, ..Visit::default() });
                }
                _ => {}
            }
        }
        trace
    }

    fn add(&mut self, kind: &str, mark: usize, parent: Option<usize>, event: Visit) {
        let parent = parent.and_then(|index| self.visits.get_mut(index));
        let depth = parent.as_ref().map_or(0, |parent| parent.depth + 1);
        match (kind, parent) {
            ("visit", _) => self.visits.push(event),
            ("cut", Some(visit)) if !visit.cuts.contains(&mark) => visit.cuts.push(mark),
            ("found", _) if event.depth > depth => {
                self.visits.push(Visit { depth, found: Some(event.state), ..Visit::default() });
            }
            ("found", Some(visit)) => visit.found = Some(event.state),
            _ => {}
        }
    }

    /// Lengthens each state by that of its parent.
    pub(super) fn append_parents(&mut self) {
        let mut above: Vec<String> = Vec::new();
        for visit in &mut self.visits {
            above.truncate(visit.depth);
            let both = visit.state.clone() + above.last().map_or("", String::as_str);
            above.push(std::mem::replace(&mut visit.state, both));
        }
    }

    /// Whether every visit was recorded.
    pub fn is_whole(&self) -> bool {
        self.visits.iter().filter(|visit| visit.size > 0).count() as u64 == self.total
    }

    pub fn has_found(&self) -> bool {
        self.visits.iter().any(|visit| visit.found.is_some())
    }

    /// The names of the cuts that were made at `visit`.
    pub fn cuts_at(&self, visit: &Visit) -> String {
        let made = self.cuts.iter().filter(|cut| visit.cuts.contains(&cut.mark));
        Vec::from_iter(made.map(|cut| &*cut.name)).join(super::Words(", ", "、").get())
    }
}

pub fn numbers_in(state: &str) -> Vec<usize> {
    state.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}
