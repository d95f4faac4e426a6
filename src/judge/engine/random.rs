//! Small random inputs with their answers: from a kit, or from a folder's own programs.

use crate::catalog::{Case, Helper, Statement};
use crate::problems::{Dice, Kit};
use crate::process::parallel;
use crate::text::{self, Usage, Words, tr};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::path::PathBuf;
use std::sync::Arc;

/// Who makes the inputs, or the answers.
pub enum Maker {
    Kit(&'static Kit),
    Own(Helper),
}

pub struct Random {
    pub inputs: Maker,
    answers: Maker,
    pub seed: u64,
}

impl Random {
    /// A kit's inputs grow from tiny to full in this many steps, and start again.
    pub const ROUND: u64 = Dice::FULL_SIZE as u64;

    pub fn of(kit: &'static Kit) -> Random {
        Random { inputs: Maker::Kit(kit), answers: Maker::Kit(kit), seed: 1 }
    }

    /// Builds the programs that are given, or else those of the problem's folder, which are for its
    /// main format. It is `None` if nothing makes inputs.
    pub fn open(
        statement: &Statement,
        generator: Option<PathBuf>,
        brute: Option<PathBuf>,
    ) -> Result<Option<Random>> {
        let problem = statement.problem;
        let file = |given: Option<PathBuf>, stem| match given {
            None if statement.is_main() => problem.program(stem),
            given => Ok(given),
        };
        let lacks = |what: &str| {
            let (name, file) = (&problem.name, text::path(&problem.data.join(what)));
            Usage(tr!(
                "{name} needs --{what} FILE too, or a file {file}.*",
                "{name} 还需要 --{what} FILE，或者文件 {file}.*"
            ))
        };
        let is_brute_given = brute.is_some();
        let (generator, mut brute) = (file(generator, "gen")?, file(brute, "brute")?);
        match (&generator, &brute, statement.kit()) {
            (None, _, None) if is_brute_given => bail!(lacks("gen")),
            (None, _, None) => return Ok(None),
            // An oracle may never end on an input that its own generator did not make.
            (Some(_), None, _) => brute = Some(statement.solution_file()?.context(lacks("brute"))?),
            _ => {}
        }
        let makers = parallel::map([generator, brute], |file| match file {
            Some(file) => problem.helper(&file).map(Maker::Own),
            None => Ok(Maker::Kit(statement.kit().expect("only a kit stands in for a program"))),
        });
        let [inputs, answers] = makers.into_iter().collect_array().expect("there are two");
        Ok(Some(Random { inputs: inputs?, answers: answers?, seed: 1 }))
    }

    pub fn input(&self, index: u64) -> Result<Vec<u8>> {
        match &self.inputs {
            Maker::Kit(kit) => {
                let mut dice = Dice::new(fastrand::Rng::with_seed(self.seed).u64(..) ^ index);
                dice.size = (index % Random::ROUND) as usize + 1;
                Ok((kit.generate)(&mut dice).into())
            }
            Maker::Own(generator) => {
                let seed = self.seed.wrapping_add(index);
                let program = generator.program.clone().with_argument(seed.to_string());
                let input = Helper { program, ..generator.clone() }.output(&[]);
                input.with_context(|| tr!("no input from seed {seed}", "种子 {seed} 没有生成输入"))
            }
        }
    }

    /// The name of a user's generator that prints one input whatever its seed.
    pub fn stuck_generator(&self) -> Option<&str> {
        let Maker::Own(Helper { name, .. }) = &self.inputs else { return None };
        let mut inputs = (0..8).map(|index| self.input(index).ok());
        matches!(inputs.all_equal_value(), Ok(Some(_))).then_some(name)
    }

    pub fn answered(&self, input: Vec<u8>) -> Result<Arc<Case>> {
        let expected = match &self.answers {
            Maker::Kit(kit) => {
                let answer = kit.answer(&String::from_utf8_lossy(&input));
                answer
                    .map(String::into_bytes)
                    .context(Words("the oracle refuses it", "暴力程序给不出答案"))
            }
            Maker::Own(brute) => brute.output(&input),
        };
        let expected = expected.with_context(|| {
            let input = text::excerpt(&input);
            tr!("no answer to a random input:\n{input}\n", "这个随机输入没有答案：\n{input}\n")
        })?;
        Ok(Case::new(Words("a random input", "随机输入").get(), input, expected))
    }

    pub fn case(&self, index: u64) -> Result<Arc<Case>> {
        self.answered(self.input(index)?)
    }
}
