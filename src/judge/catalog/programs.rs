//! The programs in a problem's folder: `std.*`, `gen.*`, `brute.*` and `checker.*`.

use super::{Case, Problem, Statement, Stored, files};
use crate::process::{Ending, Limits, MOST_MEMORY, Program, Run, Scratch, crash};
use crate::text::{self, Locale, Usage, Words, tr};
use crate::toolchain::{self, Language, Site};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

/// What a helper may take for one input.
const HELPER_TIME: Duration = Duration::from_secs(10);

/// A program that the judge trusts. Its failure is no verdict on the program under test.
#[derive(Clone)]
pub struct Helper {
    pub program: Program,
    pub name: String,
}

impl Helper {
    pub fn run(&self, input: &[u8]) -> Result<Run> {
        self.program.run(input, Limits::new(HELPER_TIME, MOST_MEMORY))
    }

    pub fn output(&self, input: &[u8]) -> Result<Vec<u8>> {
        let run = self.run(input)?;
        ensure!(run.succeeded(), self.failure(&run));
        Ok(run.stdout)
    }

    pub fn failure(&self, run: &Run) -> Usage {
        let why = match run.ending {
            Ending::Exited(status) => crash(status),
            Ending::TimedOut(_) => tr!("it took over {HELPER_TIME:?}", "用时超过 {HELPER_TIME:?}"),
            _ => tr!("it took too much memory, or printed too much", "内存或输出太多"),
        };
        let said = format!("{why}\n{}", text::end_of_stderr(&run.stderr));
        Usage(tr!("{} failed: {}", "{} 运行失败：{}", self.name, said.trim_end()))
    }
}

/// Where a problem's programs are built, each once.
pub struct Workshop {
    checkout: Option<PathBuf>,
    built: Mutex<FxHashMap<PathBuf, Arc<Mutex<Option<Helper>>>>>,
    /// It holds the sources that lie on no disk.
    copies: OnceLock<Scratch>,
}

impl Workshop {
    pub fn new(checkout: Option<&Path>) -> Workshop {
        let checkout = checkout.map(Path::to_owned);
        Workshop { checkout, built: Mutex::default(), copies: OnceLock::new() }
    }

    fn copy(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        // Two threads may want one copy at once, and neither may see half of it.
        let _turn = self.built.lock().expect("nothing panics under the lock");
        let fresh = Scratch::new()?;
        let file = self.copies.get_or_init(|| fresh).path().join(name);
        if !file.exists() {
            fs::write(&file, bytes)?;
        }
        Ok(file)
    }
}

impl Problem {
    /// Its program of this name, in any language that can be built.
    pub fn program(&self, stem: &str) -> Result<Option<PathBuf>> {
        let is_wanted = |file: &PathBuf| {
            files::stem(file).eq_ignore_ascii_case(stem) && Language::of(file).is_some()
        };
        self.others()?.into_iter().filter(is_wanted).at_most_one().or_else(|all| {
            let all = all.map(|file| text::path(&file)).join(Words(" and ", " 和 ").get());
            bail!(Usage(match stem {
                "gen" | "brute" => tr!(
                    "there are {all}: choose one with --{stem}",
                    "请用 --{stem} 从 {all} 中选一个"
                ),
                _ => tr!("there are {all}: keep only one", "{all} 只能保留一个"),
            }))
        })
    }

    /// The headers that its programs may include, such as `testlib.h`.
    pub(crate) fn headers(&self) -> Result<Vec<PathBuf>> {
        Ok(self.others()?.into_iter().filter(|file| files::has_extension(file, "h")).collect())
    }

    /// A path at which a compiler finds one of its files.
    fn on_disk(&self, file: &Path) -> Result<PathBuf> {
        if !file.starts_with(files::INSIDE) {
            return Ok(file.into());
        }
        let copy = |file: &Path| self.workshop.copy(&files::name(file), &files::bytes(file)?);
        self.headers()?.iter().try_for_each(|header| copy(header).map(drop))?;
        copy(file)
    }

    /// Builds a program that is to be trusted, unless that has been done.
    pub(crate) fn helper(&self, file: &Path) -> Result<Helper> {
        let Workshop { checkout, built, .. } = &*self.workshop;
        let slot = built
            .lock()
            .expect("nothing panics under the lock")
            .entry(file.into())
            .or_default()
            .clone();
        let mut slot = slot.lock().expect("nothing panics under the lock");
        if let Some(helper) = &*slot {
            return Ok(helper.clone());
        }
        let (name, file) = (text::path(file), self.on_disk(file)?);
        match toolchain::build_for(Site::Most, checkout.as_deref(), &file, MOST_MEMORY)? {
            Ok(built) => Ok(slot.insert(Helper { program: built.program, name }).clone()),
            Err(error) => {
                let said = error.report();
                bail!(Usage(tr!("{name} does not compile:\n{said}", "{name} 编译失败：\n{said}")))
            }
        }
    }
}

impl Statement<'_> {
    /// `std.*` if it suits this format, with the file that takes the place of its `main` there.
    fn solution_parts(&self) -> Result<Option<(PathBuf, Option<PathBuf>)>> {
        let Some(std) = self.problem.program("std")? else { return Ok(None) };
        let mut programs = self.problem.facts.programs.iter();
        let own = programs
            .find(|pair| pair.0 == self.format())
            .map(|pair| self.problem.data.join(&pair.1));
        Ok((self.is_main() || own.is_some()).then(|| (std.clone(), own.filter(|it| *it != std))))
    }

    /// Whether it has a reference program in this format.
    pub fn has_solution(&self) -> bool {
        self.solution_parts().is_ok_and(|parts| parts.is_some())
    }

    /// The language and the text of the reference program for this format, if there is one.
    fn whole_solution(&self) -> Result<Option<(Language, String)>> {
        let Some((std, main)) = self.solution_parts()? else { return Ok(None) };
        let mut text = files::read_text(&std)?;
        if let Some(main) = main {
            let mut search =
                text.lines().take_while(|it| !it.starts_with("int main(")).collect_vec();
            while search.pop_if(|line| line.starts_with("//")).is_some() {}
            text = search.join("\n") + "\n" + &files::read_text(&main)?;
        }
        Ok(Language::of(&std).map(|language| (language, text)))
    }

    /// The reference program for this format as a reader gets it. One of the course's has the
    /// comments of one language, and a teacher's is as it was written.
    pub fn solution(&self, locale: Locale) -> Result<Option<(Language, String)>> {
        Ok(self.whole_solution()?.map(|(language, text)| match self.problem.is_in_course() {
            true => (language, text::cpp_to_paste(&text, locale)),
            false => (language, text),
        }))
    }

    /// A file on a disk with the reference program for this format, if there is one.
    pub(crate) fn solution_file(&self) -> Result<Option<PathBuf>> {
        Ok(Some(match self.solution_parts()? {
            None => return Ok(None),
            Some((std, None)) => self.problem.on_disk(&std)?,
            Some((_, Some(main))) => {
                let (_, text) = self.whole_solution()?.expect("its parts are there");
                self.problem
                    .workshop
                    .copy(&format!("std.{}", files::name(&main)), text.as_bytes())?
            }
        }))
    }

    /// Reads a case, and works out its answer if none lies beside it.
    pub(crate) fn case(&self, stored: &Stored) -> Result<Arc<Case>> {
        let input = files::read(&stored.input)?;
        let expected = match &stored.answer {
            Some(file) => files::read(file)?,
            None => self.answer(&stored.input, &input)?,
        };
        Ok(Case::new(&stored.name, input, expected))
    }

    fn answer(&self, file: &Path, input: &[u8]) -> Result<Vec<u8>> {
        let (name, answer) = (text::path(file), text::path(&file.with_extension("out")));
        let advice = || {
            Usage(tr!(
                "{name} has no answer beside it, and none could be worked out. Write it in {answer}",
                "{name} 旁边没有答案文件，也没能算出答案。请把答案写在 {answer} 里"
            ))
        };
        self.admit(file, input)?;
        // An oracle that is too slow for large inputs may never end on one that it did not make.
        let oracle = self.kit().filter(|kit| kit.answers.is_none());
        if let Some(answer) = oracle.and_then(|kit| kit.answer(&String::from_utf8_lossy(input))) {
            return Ok(answer.into());
        }
        let brute = self.problem.program("brute")?.filter(|_| self.is_main());
        let program = self.solution_file()?.or(brute).with_context(advice)?;
        self.problem.helper(&program).and_then(|it| it.output(input)).with_context(advice)
    }
}
