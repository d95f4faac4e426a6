//! The inputs of the four stages. Each is made and answered once, when a program first gets to it.

use crate::kits::{Inputs, Kit};
use crate::project::Project;
use crate::random::Random;
use crate::statement::Statement;
use crate::trial::{Referee, Trial, made};
use anyhow::Result;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

/// After one sweep, a slow generator or brute force is given no more than this in all.
const MAKING: Duration = Duration::from_secs(3);

pub struct Suite<'a> {
    project: &'a Project,
    statement: &'a Statement<'a>,
    pub stored: Vec<Trial>,
    pub random: Option<Random>,
    /// The source of full-size inputs and challenges.
    kit: Option<&'static Kit>,
    stored_challenges: Vec<Trial>,
    made_random: FxHashMap<u64, Trial>,
    spent_making: Duration,
    full_size: Option<Vec<Trial>>,
    challenges: Option<Vec<Trial>>,
}

impl<'a> Suite<'a> {
    pub fn new(
        project: &'a Project,
        statement: &'a Statement,
        random: Option<Random>,
    ) -> Result<Suite<'a>> {
        let is_challenge = |trial: &Trial| statement.problem.is_beyond_classic(&trial.name);
        let mut all = statement.stored()?.0;
        // After the sample the shortest come first, since a mistake is easiest to see on those.
        all.get_mut(1..).unwrap_or_default().sort_by_key(|trial| trial.input.len());
        let (stored_challenges, stored) = all.into_iter().partition(is_challenge);
        let kit = statement.kit();
        Ok(Suite { random, kit, stored_challenges, ..Suite::only(project, statement, stored) })
    }

    pub fn only(project: &'a Project, statement: &'a Statement, stored: Vec<Trial>) -> Suite<'a> {
        Suite {
            project,
            statement,
            stored,
            random: None,
            kit: None,
            stored_challenges: Vec::new(),
            made_random: FxHashMap::default(),
            spent_making: Duration::ZERO,
            full_size: None,
            challenges: None,
        }
    }

    /// `None` if the problem has no random inputs, or there is no time to make another.
    pub fn random_trial(&mut self, index: u64) -> Result<Option<&Trial>> {
        let Some(random) = &self.random else { return Ok(None) };
        let is_spent = self.made_random.len() >= Random::SWEEP && self.spent_making > MAKING;
        Ok(Some(match self.made_random.entry(index) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(_) if is_spent => return Ok(None),
            Entry::Vacant(place) => {
                let start = Instant::now();
                let trial = place.insert(random.trial(index)?);
                self.spent_making += start.elapsed();
                trial
            }
        }))
    }

    pub fn full_size(&mut self) -> Result<&[Trial]> {
        if self.full_size.is_none() {
            self.full_size = Some(self.answered(|kit| kit.full_size)?);
        }
        Ok(self.full_size.get_or_insert_default())
    }

    pub fn challenges(&mut self) -> Result<&[Trial]> {
        if self.challenges.is_none() {
            let mut challenges = self.answered(|kit| kit.challenges)?;
            challenges.append(&mut self.stored_challenges);
            self.challenges = Some(challenges);
        }
        Ok(self.challenges.get_or_insert_default())
    }

    fn answered(&self, inputs: fn(&Kit) -> Inputs) -> Result<Vec<Trial>> {
        let Some(kit) = self.kit.filter(|kit| !inputs(kit).is_empty()) else {
            return Ok(Vec::new());
        };
        let referee = Referee::at_full_size(self.project, self.statement.problem, kit)?;
        made(inputs(kit)).map(|(name, input)| referee.trial(name, input)).collect()
    }
}
