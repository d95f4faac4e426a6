//! Small random inputs with their answers: from a kit, or from the user's own programs.

use super::Judge;
use crate::catalog::{Case, Project, Statement, cases};
use crate::problems::{Dice, Kit};
use crate::process::MOST_MEMORY;
use crate::text::{self, Usage, Words, tr};
use crate::toolchain::{self, Language, Site};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// What a user's generator or brute force may take for one input.
const HELPER_TIME: Duration = Duration::from_secs(10);

/// Who makes the inputs, or the answers.
pub enum Maker {
    Kit(&'static Kit),
    /// A user's program, and its name.
    Own(Box<Judge>, String),
}

impl Maker {
    fn build(project: &Project, file: &Path) -> Result<Maker> {
        let name = text::path(file);
        match toolchain::build_for(Site::Most, project.checkout().ok(), file, MOST_MEMORY)? {
            Ok(built) => Ok(Maker::Own(Judge::trusting(built.program, HELPER_TIME).into(), name)),
            Err(error) => {
                let said = error.report();
                bail!(Usage(tr!("{name} does not compile:\n{said}", "{name} 编译失败：\n{said}")))
            }
        }
    }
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

    /// Builds the user's programs. It is `None` if there are none, and the problem has no kit.
    pub fn open(
        project: &Project,
        statement: &Statement,
        generator: Option<PathBuf>,
        brute: Option<PathBuf>,
    ) -> Result<Option<Random>> {
        let file =
            |given: Option<_>, stem| given.map_or_else(|| kept(statement, stem), |it| Ok(Some(it)));
        let (generator, brute) = (file(generator, "gen")?, file(brute, "brute")?);
        let lacks = |what: &str| {
            let name = &statement.problem.name;
            Usage(tr!(
                "{name} needs --{what} FILE too, or a file testdata/{name}/{what}.*",
                "{name} 还需要 --{what} FILE，或者文件 testdata/{name}/{what}.*"
            ))
        };
        let inputs = match (&generator, statement.kit()) {
            (Some(file), _) => Maker::build(project, file)?,
            (None, Some(kit)) => Maker::Kit(kit),
            (None, None) if brute.is_some() => bail!(lacks("gen")),
            (None, None) => return Ok(None),
        };
        // An oracle may never end on an input that its own generator did not make.
        let answers = match (&brute, &inputs) {
            (Some(file), _) => Maker::build(project, file)?,
            (None, Maker::Kit(kit)) => Maker::Kit(kit),
            (None, Maker::Own(..)) => bail!(lacks("brute")),
        };
        Ok(Some(Random { inputs, answers, seed: 1 }))
    }

    pub fn input(&self, index: u64) -> Result<Vec<u8>> {
        match &self.inputs {
            Maker::Kit(kit) => {
                let mut dice = Dice::new(fastrand::Rng::with_seed(self.seed).u64(..) ^ index);
                dice.size = (index % Random::ROUND) as usize + 1;
                Ok((kit.generate)(&mut dice).into())
            }
            Maker::Own(generator, name) => {
                let seed = self.seed.wrapping_add(index);
                let program = generator.program.clone().with_argument(seed.to_string());
                let input = Judge { program, ..*generator.clone() }.output(name, &[]);
                input.with_context(|| tr!("no input from seed {seed}", "种子 {seed} 没有生成输入"))
            }
        }
    }

    /// The name of a user's generator that prints one input whatever its seed.
    pub fn stuck_generator(&self) -> Option<&str> {
        let Maker::Own(_, name) = &self.inputs else { return None };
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
            Maker::Own(brute, name) => brute.output(name, &input),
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

/// The program of this name beside the problem's cases. It is for the main format.
fn kept(statement: &Statement, stem: &str) -> Result<Option<PathBuf>> {
    let files = cases::entries(&statement.problem.data)?.into_iter();
    let found = files.filter(|(name, file)| name == stem && Language::of(file).is_some());
    let found = found.map(|pair| pair.1).filter(|_| statement.is_main());
    found.at_most_one().or_else(|all| {
        let all = all.map(|file| text::path(&file)).join(Words(" and ", " 和 ").get());
        bail!(Usage(tr!(
            "there are {all}: choose one with --{stem}",
            "请用 --{stem} 从 {all} 中选一个"
        )))
    })
}
