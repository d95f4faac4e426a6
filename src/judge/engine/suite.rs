//! The inputs of `check`, stage by stage. Each is made and answered once, when it is first wanted.

use super::Random;
use crate::catalog::{Case, Statement};
use crate::problems::{Dice, Generator, Kit};
use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex};

/// Every program gets as many, however slow it or the machine is.
const RANDOM_INPUTS: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    Stored,
    Random,
    FullSize,
    Challenges,
}

impl Stage {
    /// Those that decide a verdict.
    pub const DECIDING: [Stage; 3] = [Stage::Stored, Stage::Random, Stage::FullSize];

    /// What one of its inputs is called.
    pub fn noun(self) -> &'static str {
        ["stored case", "random input", "full-size input", "challenge"][self as usize]
    }
}

/// One of a kit's large inputs. It is the same on every run.
pub fn large(kit: &Kit, (name, generate): &(&str, Generator)) -> Result<Arc<Case>> {
    let input = generate(&mut Dice::new(1));
    let stale = || format!("answers.txt has no answer to `{name}`: its generator has changed");
    let expected = kit.large_answer(name, &input).with_context(stale)?;
    Ok(Case::new(name, input, expected))
}

#[derive(Default)]
pub struct Suite {
    stored: Vec<Arc<Case>>,
    pub random: Option<Random>,
    random_count: usize,
    /// The source of full-size inputs and challenges.
    kit: Option<&'static Kit>,
    stored_challenges: Vec<Arc<Case>>,
    /// Stored cases that decide nothing, by what they have that real data never has.
    pub rare: Vec<(&'static str, Arc<Case>)>,
    made: Mutex<FxHashMap<(Stage, usize), Arc<Case>>>,
}

impl Suite {
    pub fn new(statement: &Statement, random: Option<Random>) -> Result<Suite> {
        let mut all = statement.stored()?.0;
        // After the sample the shortest come first, since a mistake is easiest to see on those.
        all.get_mut(1..).unwrap_or_default().sort_by_key(|case| case.input.len());
        let random_count = random.as_ref().map_or(0, |_| RANDOM_INPUTS);
        let mut suite = Suite { random, random_count, kit: statement.kit(), ..Suite::default() };
        for case in all {
            if statement.problem.is_challenge(&case.name) {
                suite.stored_challenges.push(case);
            } else if let Some(rarity) = statement.rarity(&case.input) {
                suite.rare.push((rarity, case));
            } else {
                suite.stored.push(case);
            }
        }
        Ok(suite)
    }

    /// Only these cases, and then this many random ones.
    pub fn only(stored: Vec<Arc<Case>>, random: Option<Random>, random_count: usize) -> Suite {
        Suite { stored, random, random_count, ..Suite::default() }
    }

    pub fn count(&self, stage: Stage) -> usize {
        match stage {
            Stage::Stored => self.stored.len(),
            Stage::Random => self.random_count,
            Stage::FullSize => self.kit.map_or(0, |kit| kit.full_size.len()),
            Stage::Challenges => {
                self.stored_challenges.len() + self.kit.map_or(0, |kit| kit.challenges.len())
            }
        }
    }

    pub fn case(&self, stage: Stage, index: usize) -> Result<Arc<Case>> {
        let made = || self.made.lock().expect("nothing panics under the lock");
        if let Some(case) = made().get(&(stage, index)) {
            return Ok(case.clone());
        }
        let stored = &self.stored_challenges;
        let case = match (stage, &self.random, self.kit) {
            (Stage::Random, Some(random), _) => random.case(index as u64)?,
            (Stage::FullSize, _, Some(kit)) => large(kit, &kit.full_size[index])?,
            (Stage::Challenges, ..) if index < stored.len() => stored[index].clone(),
            (Stage::Challenges, _, Some(kit)) => large(kit, &kit.challenges[index - stored.len()])?,
            _ => self.stored[index].clone(),
        };
        // One who stresses for hours does not come back to an input.
        made().extend((index < RANDOM_INPUTS).then(|| ((stage, index), case.clone())));
        Ok(case)
    }

    /// Makes inputs on a spare core for as long as `work` takes.
    pub fn prepare_during<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        std::thread::scope(|scope| {
            let worker = scope.spawn(work);
            let all =
                Stage::DECIDING.iter().flat_map(|&it| (0..self.count(it)).map(move |i| (it, i)));
            for (stage, index) in all.take_while(|_| !worker.is_finished()) {
                // A fault comes up again when the input is wanted.
                let _ = self.case(stage, index);
            }
            worker.join().expect("no worker panics")
        })
    }
}
