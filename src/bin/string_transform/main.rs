//! # String Transformation (字串变换)
//!
//! - Technique: Bidirectional BFS
//! - Judges: AcWing 190, Luogu P1032
//!
//! **Task.** A rule `x y` replaces one occurrence of x by y. Find the fewest steps that turn one
//! string into another, if ten or fewer suffice.
//!
//! **Format.** `start goal`, then up to 6 rules, one a line, until the end of input. Each string is
//! at most 20 ASCII characters; those met on the way may be longer. Prints the number of steps or
//! `NO ANSWER!`.
//!
//! **Idea.** Search from both ends, applying the rules backwards from the goal, and always grow the
//! smaller level. Two searches of depth 5 are far smaller than one of depth 10. The step limit
//! rises from 1 to 10, because a tight limit lets the bounds in `bounds.rs` drop most strings.
//!
//! **Why it is sound.** Whole levels are grown, so the first meeting is on a shortest route. A
//! string is dropped only when a lower bound shows that it is on no route within the limit.
//!
//! **Cost.** Exponential, with no guarantee: six rules that grow and shrink strings can outrun any
//! search. Past a fixed budget of work, and of memory (under 512 MB), it gives up with exit code 2
//! and never guesses. The slowest input known, in `tests/input.rs`, ends that way after about 4 s.
//!
//! **Trap.** Occurrences may overlap, and rules may share a left side. Taking turns string by
//! string, instead of level by level, can meet on a route that is too long.

mod bounds;

use bounds::{EditDistance, LetterCounts};
use classic_search::io::{self, Io, reject};
use classic_search::read::token;
use itertools::Itertools;
use proconio::input;
use rustc_hash::FxHashSet;
use std::mem;
use std::rc::Rc;

const MAX_STEPS: usize = 10;
const MAX_RULES: usize = 6;
const MAX_LENGTH: usize = 20;

/// The budgets, in bytes stored and in bytes handled. A string counts as its length plus overhead.
const MEMORY: usize = 400 << 20;
const WORK: usize = 2 << 30;
const OVERHEAD: usize = 120;

type Text = Rc<[u8]>;

/// A rule, or the start and the goal. Side 0 of the search goes from `[0]` to `[1]`.
type Pair = [Text; 2];

struct OverBudget;

struct Side {
    seen: FxHashSet<Text>,
    level: Vec<Text>,
    depth: usize,
}

struct Search<'a> {
    ends: &'a Pair,
    rules: &'a [Pair],
    letter_counts: LetterCounts,
    /// The distances to `ends[0]` and to `ends[1]`.
    edit_distances: [EditDistance; 2],
    /// The most edits that one step can make.
    stride: usize,
    work: usize,
}

impl Search<'_> {
    /// Whether a route of at most `limit` steps exists.
    fn meets_within(&mut self, limit: usize) -> Result<bool, OverBudget> {
        let mut sides = self.ends.clone().map(|end| Side {
            seen: std::iter::once(end.clone()).collect(),
            level: vec![end],
            depth: 0,
        });
        let (mut next, mut memory) = (Vec::new(), 0);
        for step in 1..=limit {
            let near = usize::from(sides[1].level.len() < sides[0].level.len());
            let far = 1 - near;
            sides[near].depth += 1;
            let steps_left = limit - sides[near].depth;
            for text in mem::take(&mut sides[near].level) {
                let counts = LetterCounts::of(&text);
                for (index, rule) in self.rules.iter().enumerate() {
                    if self.letter_counts.steps_after(counts, index, near) > steps_left {
                        continue;
                    }
                    let (old, new) = (&rule[near], &rule[far]);
                    for at in text.windows(old.len()).positions(|part| part.iter().eq(old.iter())) {
                        next.clear();
                        next.extend_from_slice(&text[..at]);
                        next.extend_from_slice(new);
                        next.extend_from_slice(&text[at + old.len()..]);
                        self.work += next.len() + OVERHEAD;
                        if sides[far].seen.contains(&next[..]) {
                            return Ok(true);
                        }
                        // The last level, the largest, is only looked up and never stored.
                        if step < limit
                            && !sides[near].seen.contains(&next[..])
                            && self.edit_distances[far].from(&next) <= steps_left * self.stride
                        {
                            let next = Text::from(&next[..]);
                            memory += next.len() + OVERHEAD;
                            sides[near].seen.insert(next.clone());
                            sides[near].level.push(next);
                        }
                    }
                }
                if memory > MEMORY || self.work > WORK {
                    return Err(OverBudget);
                }
            }
        }
        Ok(false)
    }
}

fn fewest_steps(ends: &Pair, rules: &[Pair]) -> Result<Option<usize>, OverBudget> {
    if ends[0] == ends[1] {
        return Ok(Some(0));
    }
    let edits = rules.iter().map(|[old, new]| EditDistance::to(new).from(old));
    let mut search = Search {
        ends,
        rules,
        letter_counts: LetterCounts::new(ends, rules, MAX_STEPS),
        edit_distances: [EditDistance::to(&ends[0]), EditDistance::to(&ends[1])],
        stride: edits.max().unwrap_or(0),
        work: 0,
    };
    for limit in 1..=MAX_STEPS {
        if search.meets_within(limit)? {
            return Ok(Some(limit));
        }
    }
    Ok(None)
}

fn read_pair(io: &mut Io) -> Pair {
    let tokens = io.peek_line().len();
    if tokens % 2 == 1 {
        reject(format!("expected two strings on the line, found {tokens}"));
    }
    let text = token("a string of at most 20 ASCII characters", |text| {
        (text.len() <= MAX_LENGTH && text.is_ascii()).then(|| Text::from(text.as_bytes()))
    });
    input! { from io.tokens(), left: with text.clone(), right: with text }
    [left, right]
}

fn main() {
    io::run(|io| {
        let ends = read_pair(io);
        let mut rules = Vec::new();
        while !io.peek_line().is_empty() {
            if rules.len() == MAX_RULES {
                reject(format!("expected at most {MAX_RULES} rules, found more"));
            }
            rules.push(read_pair(io));
        }
        match fewest_steps(&ends, &rules) {
            Ok(Some(steps)) => writeln!(io, "{steps}"),
            Ok(None) => writeln!(io, "NO ANSWER!"),
            Err(OverBudget) => reject("gave up: these rules make too many strings to search"),
        }
    });
}
