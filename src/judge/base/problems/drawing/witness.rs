//! The searches for something to draw, within a deadline and bounded memory.

use super::sheet::{Undrawn, confirm};
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::Hash;
use std::iter::successors;
use std::time::{Duration, Instant};

/// The most states that a search may keep.
pub const MOST_STATES: usize = 1 << 20;

/// Each case may take this many steps past the deadline, so that an easy one is drawn even after
/// a hard one, or on a busy machine.
const FREE_STEPS: usize = 1 << 14;

/// What a search found, or `None` if it has shown that there is nothing.
pub type Found<T> = Result<Option<T>, Undrawn>;

pub struct Budget {
    patience: Duration,
    deadline: Instant,
    steps: usize,
}

impl Budget {
    pub fn new(patience: Duration) -> Budget {
        Budget { patience, deadline: Instant::now() + patience, steps: 0 }
    }

    pub(super) fn start_case(&mut self) {
        self.steps = 0;
    }

    pub fn step(&mut self) -> Result<(), Undrawn> {
        self.steps += 1;
        let is_checked = self.steps > FREE_STEPS && self.steps.is_multiple_of(256);
        if is_checked && Instant::now() > self.deadline { Err(Undrawn::NotFound) } else { Ok(()) }
    }

    /// Tests a claim that there is no answer. The input is drawn whether or not the search ends,
    /// so it gets only a little of the time.
    pub fn finds_nothing<T>(
        &self,
        search: impl FnOnce(&mut Budget) -> Found<T>,
    ) -> Result<(), Undrawn> {
        confirm(!matches!(search(&mut Budget::new(self.patience / 10)), Ok(Some(_))))
    }

    /// The states on a shortest route of at most `most_moves`, by BFS from both ends.
    pub fn shortest_route<State: Clone + Eq + Hash, Moves: IntoIterator<Item = State>>(
        &mut self,
        ends: [State; 2],
        most_moves: usize,
        moves: impl Fn(&State, Way) -> Moves,
    ) -> Found<Vec<State>> {
        if ends[0] == ends[1] {
            return Ok(Some(ends[..1].to_vec()));
        }
        let mut parents = ends.clone().map(|end| FxHashMap::from_iter([(end, None)]));
        let mut levels = ends.map(|end| vec![end]);
        for moves_left in (0..most_moves).rev() {
            let side = usize::from(levels[1].len() < levels[0].len());
            if levels[side].is_empty() {
                break;
            }
            for state in std::mem::take(&mut levels[side]) {
                for next in moves(&state, [Way::Forward, Way::Back][side]) {
                    self.step()?;
                    if parents[1 - side].contains_key(&next) {
                        let [first, second] = if side == 0 { [state, next] } else { [next, state] };
                        let trail = |side: usize, state: State| {
                            let parents = &parents[side];
                            Vec::from_iter(successors(Some(state), |state| parents[state].clone()))
                        };
                        let to_start = trail(0, first).into_iter();
                        return Ok(Some(to_start.rev().chain(trail(1, second)).collect()));
                    }
                    if moves_left > 0 && !parents[side].contains_key(&next) {
                        parents[side].insert(next.clone(), Some(state.clone()));
                        levels[side].push(next);
                    }
                }
                if parents[0].len() + parents[1].len() > MOST_STATES {
                    return Err(Undrawn::NotFound);
                }
            }
        }
        Ok(None)
    }

    /// The states on the first route to a goal that DFS finds. No move may lead back to a state.
    pub fn any_route<State: Clone + Eq + Hash>(
        &mut self,
        start: State,
        is_goal: impl Fn(&State) -> bool,
        moves: impl Fn(&State) -> Vec<State>,
    ) -> Found<Vec<State>> {
        let mut failed = FxHashSet::default();
        let (mut route, mut untried) = (Vec::new(), vec![vec![start].into_iter()]);
        while let Some(options) = untried.last_mut() {
            self.step()?;
            let Some(state) = options.find(|state| !failed.contains(state)) else {
                if failed.len() == MOST_STATES {
                    failed.clear();
                }
                failed.extend(route.pop());
                untried.pop();
                continue;
            };
            route.push(state.clone());
            if is_goal(&state) {
                return Ok(Some(route));
            }
            untried.push(moves(&state).into_iter());
        }
        Ok(None)
    }

    /// The items in just `count` groups, each of which `is_allowed`.
    pub fn groups(
        &mut self,
        items: &[usize],
        count: usize,
        is_allowed: impl Fn(&[usize]) -> bool,
    ) -> Result<Vec<Vec<usize>>, Undrawn> {
        confirm(count <= items.len())?;
        let mut groups = vec![Vec::new(); count];
        confirm(self.fill(&mut groups, items, &is_allowed)? && !groups.contains(&Vec::new()))?;
        Ok(groups)
    }

    /// Adds the items to `groups`, and returns whether it could.
    fn fill(
        &mut self,
        groups: &mut [Vec<usize>],
        items: &[usize],
        is_allowed: &impl Fn(&[usize]) -> bool,
    ) -> Result<bool, Undrawn> {
        let Some((&item, rest)) = items.split_first() else { return Ok(true) };
        for i in 0..groups.len() {
            self.step()?;
            // Of groups that are alike, one is tried.
            let is_new = !groups[..i].contains(&groups[i]);
            groups[i].push(item);
            if is_new && is_allowed(&groups[i]) && self.fill(groups, rest, is_allowed)? {
                return Ok(true);
            }
            groups[i].pop();
        }
        Ok(false)
    }
}

/// Whether a move is made, or undone.
#[derive(Clone, Copy)]
pub enum Way {
    Forward,
    Back,
}
