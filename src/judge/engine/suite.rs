//! The inputs of `check`, stage by stage. Each is made and answered once, when it is first wanted.

use super::Random;
use crate::catalog::{Case, Statement};
use crate::problems::{Dice, Generator, Kit};
use crate::text::{self, MOST_BYTES, Usage, Words, counted, tr};
use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex};

/// Every program gets this many random inputs, however slow it or the machine is.
const RANDOM_INPUTS: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    Stored,
    Random,
    FullSize,
    Challenges,
}

impl Stage {
    /// The stages before the challenges.
    pub const DECIDING: [Stage; 3] = [Stage::Stored, Stage::Random, Stage::FullSize];

    /// What one of its inputs is called.
    pub fn noun(self) -> Words {
        match self {
            Stage::Stored => Words("stored case", "固定测试点"),
            Stage::Random => Words("random input", "随机输入"),
            Stage::FullSize => Words("full-size input", "大规模数据"),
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

/// What a failure on an input means.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Weight {
    #[default]
    Decides,
    /// The problem was named by a judge's id, and that judge's data is not known to be as hard. Too
    /// much time or memory is only noted.
    Spared,
    /// It strains the classic search too, so too much time or memory is no verdict under any name.
    Challenge,
    /// The problem was named by a judge's id, and the input has this, which real data never has. Any
    /// failure is only noted.
    Rare(&'static str),
}

impl Weight {
    /// What `problem.toml` calls the random inputs and the short stored cases.
    pub const SMALL: &str = "small";

    /// The weight of an input that we built, which has these `names`.
    fn of_ours(statement: &Statement, names: &[&str]) -> Weight {
        let Some(listing) = statement.listing.filter(|_| statement.kit().is_some()) else {
            return Weight::Decides;
        };
        let is_as_hard =
            |name: &&str| listing.as_hard.has(name) || statement.problem.facts.as_hard.has(name);
        if names.iter().any(is_as_hard) { Weight::Decides } else { Weight::Spared }
    }

    pub fn of_stored(statement: &Statement, Case { name, input, .. }: &Case) -> Weight {
        let problem = statement.problem;
        match statement.listing.and_then(|_| statement.rarity(input)) {
            _ if problem.is_beyond_classic(name) || problem.facts.oversized.contains(name) => {
                Weight::Challenge
            }
            Some(rarity) => Weight::Rare(rarity),
            None if statement.is_sample(name) => Weight::Decides,
            None if input.len() <= MOST_BYTES => Weight::of_ours(statement, &[name, Weight::SMALL]),
            None => Weight::of_ours(statement, &[name]),
        }
    }
}

#[derive(Default)]
pub struct Suite {
    /// The inputs of every stage but the random one.
    inputs: FxHashMap<Stage, Vec<(Input, Weight)>>,
    pub random: Option<Random>,
    random_count: usize,
    random_weight: Weight,
    /// Stored cases that decide nothing, by what they have that real data never has.
    pub rare: Vec<(&'static str, Arc<Case>)>,
    /// Whether it has all of a statement's inputs, and not only some that the user chose.
    pub is_whole: bool,
    made: Mutex<FxHashMap<(Stage, usize), Arc<Case>>>,
}

impl Suite {
    pub fn new(statement: &Statement, random: Option<Random>) -> Result<Suite> {
        let mut all = statement.stored()?.0;
        // After the sample the shortest come first, since a mistake is easiest to see on those.
        all.get_mut(1..).unwrap_or_default().sort_by_key(|case| case.input.len());
        let random_count = random.as_ref().map_or(0, |_| RANDOM_INPUTS);
        let random_weight = Weight::of_ours(statement, &[Weight::SMALL]);
        let mut suite =
            Suite { random, random_count, random_weight, is_whole: true, ..Suite::default() };
        for case in all {
            match Weight::of_stored(statement, &case) {
                Weight::Rare(rarity) => suite.rare.push((rarity, case)),
                Weight::Challenge => {
                    suite.add(Stage::Challenges, Input::Stored(case), Weight::Challenge)
                }
                weight => suite.add(Stage::Stored, Input::Stored(case), weight),
            }
        }
        if let Some(kit) = statement.kit() {
            for input in kit.full_size {
                suite.add(
                    Stage::FullSize,
                    Input::Large(kit, input),
                    Weight::of_ours(statement, &[input.0]),
                );
            }
            for input in kit.challenges {
                suite.add(Stage::Challenges, Input::Large(kit, input), Weight::Challenge);
            }
        }
        Ok(suite)
    }

    /// A suite of only these cases, and then this many random ones. Each decides the verdict.
    pub fn only(stored: Vec<Arc<Case>>, random: Option<Random>, random_count: usize) -> Suite {
        let mut suite = Suite { random, random_count, ..Suite::default() };
        for case in stored {
            suite.add(Stage::Stored, Input::Stored(case), Weight::Decides);
        }
        suite
    }

    /// Fails if it has nothing to run, as every program would then pass.
    pub fn unless_empty(self, statement: &Statement) -> Result<Suite> {
        let folder = text::path(&statement.problem.data);
        let empty =
            tr!("{statement} has no case to run in {folder}", "{folder} 里没有可运行的测试点");
        ensure!(self.count(Stage::Stored) > 0 || self.random.is_some(), Usage(empty));
        Ok(self)
    }

    /// The same suite, with no input spared.
    pub fn sparing_none(mut self) -> Suite {
        let weights = self.inputs.values_mut().flatten().map(|pair| &mut pair.1);
        for weight in weights.chain([&mut self.random_weight]).filter(|it| **it == Weight::Spared) {
            *weight = Weight::Decides;
        }
        self
    }

    fn add(&mut self, stage: Stage, input: Input, weight: Weight) {
        self.inputs.entry(stage).or_default().push((input, weight));
    }

    pub fn weight(&self, stage: Stage, index: usize) -> Weight {
        if stage == Stage::Random { self.random_weight } else { self.inputs[&stage][index].1 }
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
            None => match &self.inputs[&stage][index].0 {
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
            let stages = Stage::DECIDING.into_iter().chain([Stage::Challenges]);
            let all = stages.flat_map(|it| (0..self.count(it)).map(move |i| (it, i)));
            for (stage, index) in all.take_while(|_| !worker.is_finished()) {
                // A fault comes up again when the input is wanted.
                let _ = self.case(stage, index);
            }
            worker.join().expect("no worker panics")
        })
    }
}
