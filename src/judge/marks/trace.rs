//! How a search went, as the marks in its comments recorded it.

#[derive(Default)]
pub struct Trace {
    pub total: u64,
    /// Whether the search was stopped before its end.
    pub is_stopped: bool,
    /// For each run of visits at depth 0 that open with the same value: how many, and the first.
    pub runs: Vec<(u64, String)>,
    /// All of the solution's cuts.
    pub cuts: Vec<Cut>,
    /// In order: the first tens of thousands, and after those the top of the tree.
    pub visits: Vec<Visit>,
}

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
    pub parent: Option<usize>,
    pub depth: usize,
    /// The states of its subtree, itself included.
    pub size: u64,
    /// The mark's expression, as `{:?}` prints it.
    pub state: String,
    /// The marks of the cuts that were made there.
    pub cuts: Vec<usize>,
    /// Whether a `// Found` was passed there.
    pub has_found: bool,
}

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
                    let (depth, size, state) = (number(depth) as usize, number(size), state.into());
                    let event = Visit { parent, depth, size, state, ..Visit::default() };
                    trace.add(kind, number(mark) as usize, event);
                }
                _ => {}
            }
        }
        trace
    }

    fn add(&mut self, kind: &str, mark: usize, event: Visit) {
        // An answer that is found late is kept without the visit that found it.
        let parent = event.parent.and_then(|index| self.visits.get_mut(index));
        match (kind, parent.filter(|parent| parent.depth + 1 == event.depth)) {
            ("visit", _) => self.visits.push(event),
            ("cut", Some(visit)) => visit.cuts.push(mark),
            ("found", Some(visit)) => visit.has_found = true,
            _ => {}
        }
    }
}
