//! Small random inputs with their answers: from a kit, or from the user's own programs.

use crate::cases;
use crate::kits::{Dice, Kit};
use crate::languages::Language;
use crate::progress::Progress;
use crate::project::Project;
use crate::report::{self, quoted};
use crate::shrink::Hunt;
use crate::statement::Statement;
use crate::trial::{Helper, Referee, Trial};
use crate::usage::Usage;
use crate::verdict::{Failure, Judge};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How long a user's generator is asked for inputs shorter than the one that failed.
const GENERATING: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct Sources {
    /// A program that prints one input, given a seed as its first argument, in any language that
    /// `check` builds [default: testdata/PROBLEM/gen.*, or else the judge's own]
    #[arg(long = "gen", value_name = "FILE", requires = "problem")]
    generator: Option<PathBuf>,
    /// A slow, sure program that gives the right answers, in at most 10 s each [default:
    /// testdata/PROBLEM/brute.*, or else the judge's oracle]
    #[arg(long, value_name = "FILE", requires = "problem")]
    brute: Option<PathBuf>,
}

impl Sources {
    /// As they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let flags = [("gen", &self.generator), ("brute", &self.brute)].into_iter();
        flags
            .flat_map(|(flag, file)| Some(format!("--{flag}={}", quoted(file.as_ref()?))))
            .collect()
    }

    /// `None` if the problem has no kit, and the user has given neither program.
    pub fn open(&self, project: &Project, statement: &Statement) -> Result<Option<Random>> {
        let file = |given: &Option<PathBuf>, stem| match given {
            Some(file) => Ok(Some(file.clone())),
            None => kept(statement, stem),
        };
        let (generator, brute) = (file(&self.generator, "gen")?, file(&self.brute, "brute")?);
        let lacks = |what: &str| {
            let name = &statement.problem.name;
            Usage(format!("{name} needs --{what} FILE too, or a file testdata/{name}/{what}.*"))
        };
        let inputs = match (&generator, statement.kit()) {
            (Some(file), _) => Inputs::Own(Helper::build(project, file)?),
            (None, Some(kit)) => Inputs::Kit(kit),
            (None, None) if brute.is_some() => bail!(lacks("gen")),
            (None, None) => return Ok(None),
        };
        // An oracle may never end on an input that its own generator did not make.
        let referee = match (&brute, &inputs) {
            (Some(file), _) => Referee::Program(Helper::build(project, file)?),
            (None, Inputs::Kit(kit)) => Referee::Oracle(kit),
            (None, Inputs::Own(_)) => bail!(lacks("brute")),
        };
        Ok(Some(Random { inputs, referee, seed: 1 }))
    }
}

/// The program of this name beside the problem's cases. It is for the main format.
fn kept(statement: &Statement, stem: &str) -> Result<Option<PathBuf>> {
    let files = cases::entries(&statement.problem.data)?.into_iter();
    let found = files.filter(|(name, file)| name == stem && Language::of(file).is_some());
    let found = found.map(|pair| pair.1).filter(|_| statement.is_main());
    found.at_most_one().or_else(|all| {
        let all = all.map(|file| report::path(&file)).join(" and ");
        bail!(Usage(format!("there are {all}: choose one with --{stem}")))
    })
}

enum Inputs {
    Kit(&'static Kit),
    Own(Helper),
}

pub struct Random {
    inputs: Inputs,
    referee: Referee,
    pub seed: u64,
}

impl Random {
    /// A kit's inputs grow from tiny to full in this many steps, and start again.
    const ROUND: u64 = Dice::FULL_SIZE as u64;
    /// In the order of [`Random::sweeps`] they do so in this many.
    pub const SWEEP: usize = 20;

    pub fn of(kit: &'static Kit) -> Random {
        Random { inputs: Inputs::Kit(kit), referee: Referee::Oracle(kit), seed: 1 }
    }

    /// The first 300 indices, in an order that has met every size even if it is cut short.
    pub fn sweeps(&self) -> Vec<u64> {
        let stride = match self.inputs {
            Inputs::Kit(_) => Random::ROUND / Random::SWEEP as u64,
            Inputs::Own(_) => 1,
        };
        (0..300).sorted_by_key(|index| (index / Random::ROUND, index % stride)).collect()
    }

    fn input(&self, index: u64) -> Result<Vec<u8>> {
        match &self.inputs {
            Inputs::Kit(kit) => {
                let mut dice = Dice::new(fastrand::Rng::with_seed(self.seed).u64(..) ^ index);
                dice.size = (index % Random::ROUND) as usize + 1;
                Ok((kit.generate)(&mut dice).into())
            }
            Inputs::Own(generator) => {
                let seed = self.seed.wrapping_add(index);
                generator
                    .output(Some(seed), &[])
                    .with_context(|| format!("no input from seed {seed}"))
            }
        }
    }

    pub fn trial(&self, index: u64) -> Result<Trial> {
        self.referee.trial("a random input", self.input(index)?)
    }

    /// The smallest failure to be found, given the one at `index`, and the indices not yet tried.
    pub fn smallest(
        &self,
        judge: &Judge,
        failure: Failure,
        index: u64,
        untried: impl Iterator<Item = u64>,
        progress: &Progress,
    ) -> Result<Failure> {
        progress.show("looking for a smaller input");
        let (mut hunt, start) = (Hunt::new(judge, &self.referee), Instant::now());
        match self.inputs {
            // Nothing tells which inputs are legal, so only the generator's are tried.
            Inputs::Own(_) => {
                let in_time = untried.take_while(|_| start.elapsed() < GENERATING);
                let mut others: Vec<_> = in_time.map(|index| self.input(index)).try_collect()?;
                others.retain(|input| input.len() < failure.trial.input.len());
                others.sort_by_key(Vec::len);
                Ok(hunt.first_failure(others.into_iter(), |_| true)?.unwrap_or(failure))
            }
            Inputs::Kit(kit) => {
                let sizes = index % Random::ROUND + 1;
                let fresh = (1..=300).map(|i| self.input(i * Random::ROUND + i % sizes));
                hunt.shrink(kit, failure, fresh.try_collect()?)
            }
        }
    }
}
