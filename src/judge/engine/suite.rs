//! The inputs of `check`, stage by stage. Each is made and answered once, when it is first wanted.

use super::Random;
use crate::catalog::{Case, Statement};
use crate::problems::{Dice, Generator, Kit};
use crate::text::{Words, counted, tr};
use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex};

/// Every program gets this many random inputs, however slow it or the machine is.
const RANDOM_INPUTS: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    Stored,
    Random,
    FullSize,
    /// The inputs that were built against one method, if the problem was named by a judge's id. By
    /// its name they are in the stages above, and decide the verdict.
    Contrived,
    Challenges,
}

impl Stage {
    /// The stages in which every kind of failure decides the verdict.
    pub const DECIDING: [Stage; 3] = [Stage::Stored, Stage::Random, Stage::FullSize];

    /// What one of its inputs is called.
    pub fn noun(self) -> Words {
        match self {
            Stage::Stored => Words("stored case", "固定测试点"),
            Stage::Random => Words("random input", "随机输入"),
            Stage::FullSize => Words("full-size input", "满规模输入"),
            Stage::Contrived => Words("contrived input", "针对性输入"),
            Stage::Challenges => Words("challenge", "挑战输入"),
        }
    }

    /// A count of its inputs, such as `3 stored cases`.
    pub fn counted(self, count: usize) -> String {
        let (english, chinese) = (counted(count, self.noun().0), self.noun().1);
        tr!("{english}", "{count} 个{chinese}")
    }
}

/// One of a kit's large inputs. It is the same on every run.
pub fn large(kit: &Kit, (name, generate): &(&str, Generator)) -> Result<Arc<Case>> {
    let input = generate(&mut Dice::new(1));
    let stale = || format!("answers.txt has no answer to `{name}`: its generator has changed");
    let expected = kit.large_answer(name, &input).with_context(stale)?;
    Ok(Case::new(name, input, expected))
}

enum Input {
    Stored(Arc<Case>),
    Large(&'static Kit, &'static (&'static str, Generator)),
}

#[derive(Default)]
pub struct Suite {
    /// The inputs of every stage but the random one.
    inputs: FxHashMap<Stage, Vec<Input>>,
    pub random: Option<Random>,
    random_count: usize,
    /// Stored cases that decide nothing, by what they have that real data never has.
    pub rare: Vec<(&'static str, Arc<Case>)>,
    made: Mutex<FxHashMap<(Stage, usize), Arc<Case>>>,
}

/// Whether too much time or memory on the input of this name is no verdict, because the problem was
/// named by a judge's id and that judge's data is not known to be as hard.
pub fn is_contrived(statement: &Statement, input: &str) -> bool {
    statement.id.is_some() && statement.kit().is_some_and(|kit| kit.contrived.contains(&input))
}

impl Suite {
    pub fn new(statement: &Statement, random: Option<Random>) -> Result<Suite> {
        let mut all = statement.stored()?.0;
        // After the sample the shortest come first, since a mistake is easiest to see on those.
        all.get_mut(1..).unwrap_or_default().sort_by_key(|case| case.input.len());
        let random_count = random.as_ref().map_or(0, |_| RANDOM_INPUTS);
        let mut suite = Suite { random, random_count, ..Suite::default() };
        let stage = |name: &str, usual| {
            if is_contrived(statement, name) { Stage::Contrived } else { usual }
        };
        for case in all {
            if statement.problem.is_challenge(&case.name) {
                suite.add(Stage::Challenges, Input::Stored(case));
            } else if let Some(rarity) = statement.rarity(&case.input) {
                suite.rare.push((rarity, case));
            } else {
                suite.add(stage(&case.name, Stage::Stored), Input::Stored(case));
            }
        }
        if let Some(kit) = statement.kit() {
            for input in kit.full_size {
                suite.add(stage(input.0, Stage::FullSize), Input::Large(kit, input));
            }
            for input in kit.challenges {
                suite.add(Stage::Challenges, Input::Large(kit, input));
            }
        }
        Ok(suite)
    }

    /// A suite of only these cases, and then this many random ones.
    pub fn only(stored: Vec<Arc<Case>>, random: Option<Random>, random_count: usize) -> Suite {
        let mut suite = Suite { random, random_count, ..Suite::default() };
        stored.into_iter().for_each(|case| suite.add(Stage::Stored, Input::Stored(case)));
        suite
    }

    fn add(&mut self, stage: Stage, input: Input) {
        self.inputs.entry(stage).or_default().push(input);
    }

    pub fn count(&self, stage: Stage) -> usize {
        match stage {
            Stage::Random => self.random_count,
            _ => self.inputs.get(&stage).map_or(0, Vec::len),
        }
    }

    pub fn case(&self, stage: Stage, index: usize) -> Result<Arc<Case>> {
        let made = || self.made.lock().expect("nothing panics under the lock");
        if let Some(case) = made().get(&(stage, index)) {
            return Ok(case.clone());
        }
        let case = match self.random.as_ref().filter(|_| stage == Stage::Random) {
            Some(random) => random.case(index as u64)?,
            None => match &self.inputs[&stage][index] {
                Input::Stored(case) => case.clone(),
                Input::Large(kit, input) => large(kit, input)?,
            },
        };
        // `stress` may run for hours and never comes back to an input, so only the first are kept.
        made().extend((index < RANDOM_INPUTS).then(|| ((stage, index), case.clone())));
        Ok(case)
    }

    /// Makes inputs on a spare core for as long as `work` takes.
    pub fn prepare_during<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        std::thread::scope(|scope| {
            let worker = scope.spawn(work);
            let stages = Stage::DECIDING.into_iter().chain([Stage::Contrived]);
            let all = stages.flat_map(|it| (0..self.count(it)).map(move |i| (it, i)));
            for (stage, index) in all.take_while(|_| !worker.is_finished()) {
                // A fault comes up again when the input is wanted.
                let _ = self.case(stage, index);
            }
            worker.join().expect("no worker panics")
        })
    }
}
