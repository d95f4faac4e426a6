//! The searches for something to draw, within a deadline and bounded memory.

use super::sheet::{Undrawn, confirm};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::iter::successors;
use std::time::{Duration, Instant};

/// The most states that a search may keep.
pub const MOST_STATES: usize = 1 << 20;

/// Each case may take this many steps past the deadline, so that an easy one is drawn even after
/// a hard one, or on a busy machine.
const FREE_STEPS: usize = 1 << 12;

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
    pub fn any_route<State>(
        &mut self,
        start: State,
        is_goal: &impl Fn(&State) -> bool,
        moves: &impl Fn(&State) -> Vec<State>,
    ) -> Found<Vec<State>> {
        self.step()?;
        if is_goal(&start) {
            return Ok(Some(vec![start]));
        }
        for next in moves(&start) {
            if let Some(rest) = self.any_route(next, is_goal, moves)? {
                return Ok(Some([start].into_iter().chain(rest).collect()));
            }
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
        let placed = |groups: &[Vec<usize>]| groups.iter().map(Vec::len).sum::<usize>();
        let moves = |groups: &Vec<Vec<usize>>| {
            // Of groups that are alike, one is tried.
            let joined = (0..count).unique_by(|&i| &groups[i]).filter_map(|i| {
                let mut next = groups.clone();
                next[i].push(items[placed(groups)]);
                is_allowed(&next[i]).then_some(next)
            });
            joined.collect()
        };
        confirm(count <= items.len())?;
        let start = vec![Vec::new(); count];
        let route = self.any_route(start, &|groups| placed(groups) == items.len(), &moves)?;
        let groups = route.and_then(|mut route| route.pop());
        groups.filter(|groups| !groups.contains(&Vec::new())).ok_or(Undrawn::Untrue)
    }
}

/// Whether a move is made, or undone.
#[derive(Clone, Copy)]
pub enum Way {
    Forward,
    Back,
}
