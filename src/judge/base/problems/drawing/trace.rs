//! How a search went, as its `// Visit` comments recorded it.

use crate::problems::common::Scan;

#[derive(Default)]
pub struct Trace {
    pub total: u64,
    /// Whether the search was stopped before its end.
    pub is_stopped: bool,
    /// The states at each depth of recursion.
    pub depths: Vec<u64>,
    /// Visits at depth 0 that follow one another and open with the same word: how many, and the first.
    pub runs: Vec<(u64, String)>,
    /// The first state at depth 1.
    pub nested: String,
    /// How often each cut jumped out.
    pub cuts: Vec<(u64, String)>,
    /// In order: the first tens of thousands, and after those the top of the tree.
    pub visits: Vec<Visit>,
}

pub struct Visit {
    pub depth: usize,
    /// Of its subtree, itself included.
    pub size: u64,
    /// The last cut that was made there, if any.
    pub cut: String,
    /// As `{:?}` prints it.
    pub state: String,
}

/// Words a state as the problem would, given the numbers in it and the case's input.
pub type Label = fn(&[usize], &mut Scan) -> Option<String>;

impl Trace {
    /// Adds a line of the recorder's report.
    pub fn read(&mut self, line: &str) {
        let number = |word: &str| word.parse().unwrap_or(0);
        match Vec::from_iter(line.split('\t'))[..] {
            ["stopped"] => self.is_stopped = true,
            ["total", count] => self.total += number(count),
            ["run", count, first] => self.runs.push((number(count), first.into())),
            ["fired", mark, count] => self.cuts.push((number(count), format!("mark {mark}"))),
            ["visit", _mark, _parent, depth, size, state] => {
                let (depth, size) = (number(depth) as usize, number(size));
                self.depths.resize(self.depths.len().max(depth + 1), 0);
                self.depths[depth] += 1;
                self.visits.push(Visit { depth, size, cut: String::new(), state: state.into() });
            }
            _ => {}
        }
    }
}

pub fn numbers_in(state: &str) -> Vec<usize> {
    state.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}
