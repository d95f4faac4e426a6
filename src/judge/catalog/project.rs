//! The problems, from a checkout or from the judge itself, with their headers and release builds.

use super::cases::{self, Case, Stored};
use super::files::{self, LONE_ROOT};
use super::statement::Statement;
use crate::problems;
use crate::process::Program;
use crate::text::{self, Usage, tr};
use crate::toolchain::cargo;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

pub struct Project {
    pub root: PathBuf,
    pub problems: Vec<Problem>,
}

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub source: PathBuf,
    /// Its folder in `testdata/`.
    pub data: PathBuf,
}

impl Project {
    /// The checkout in which the judge was run. Anywhere else, the course's problems as the judge
    /// holds them.
    pub fn open() -> Result<Project> {
        let starts = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).into_iter();
        let starts = starts.chain(env::current_dir()).collect_vec();
        let mut folders = starts.iter().flat_map(|start| start.ancestors());
        if let Some(root) = folders.find(|folder| folder.join("src/judge/released.rs").is_file()) {
            return Project::at(root);
        }
        let root = Path::new(LONE_ROOT);
        let names = problems::KITS.iter().map(|pair| pair.0).sorted();
        Ok(Project::of(root, names.map(|name| (name.into(), root.join("src/bin").join(name)))))
    }

    pub fn at(root: &Path) -> Result<Project> {
        Ok(Project::of(root, cases::solutions(root)?))
    }

    fn of(root: &Path, solutions: impl IntoIterator<Item = (String, PathBuf)>) -> Project {
        let problems = solutions.into_iter().map(|(name, source)| Problem {
            data: root.join("testdata").join(&name),
            name,
            source,
        });
        Project { problems: problems.collect(), root: root.into() }
    }

    /// Finds a problem by its binary's name, its Chinese title or a judge's id.
    pub fn problem(&self, typed: &str) -> Result<&Problem> {
        Ok(self.statement(typed)?.problem)
    }

    /// As [`Project::problem`], with the format and limits of the judge whose id was typed.
    pub fn statement(&self, typed: &str) -> Result<Statement<'_>> {
        super::names::find(&self.problems, typed)
    }

    /// The root of the checkout. Outside one, the error says that the command needs it.
    pub(crate) fn checkout(&self) -> Result<&Path> {
        let needed = tr!(
            "this needs Rust and a checkout of classic-search: run it there, as `cargo judge`",
            "这个功能需要 Rust 和 classic-search 的项目仓库（checkout），请在仓库中用 `cargo judge` 运行"
        );
        ensure!(self.root != Path::new(LONE_ROOT), Usage(needed));
        Ok(&self.root)
    }

    /// Where the inputs that a program failed on are saved.
    pub(crate) fn failures_folder(&self) -> Result<PathBuf> {
        // The judge may have been put in a downloaded checkout, on a machine with no cargo.
        Ok(self.target_folder().or_else(|_| env::current_dir())?.join("failures"))
    }

    /// Where cargo builds.
    pub fn target_folder(&self) -> Result<PathBuf> {
        cargo::target_folder(self.checkout()?)
    }

    /// Builds the solutions in release mode, as a judge would.
    pub fn build(&self, problems: &[&Problem]) -> Result<Vec<Program>> {
        let built = self.build_each(problems)?.into_iter().zip(problems);
        let broken = |problem: &Problem| tr!("{} does not build", "{} 无法通过编译", problem.name);
        built.map(|(program, problem)| program.with_context(|| broken(problem))).collect()
    }

    /// Gives `None` for each solution that does not build. Cargo says why, on stderr.
    pub fn build_each(&self, problems: &[&Problem]) -> Result<Vec<Option<Program>>> {
        let names = problems.iter().map(|problem| &*problem.name).collect_vec();
        let built = cargo::binaries(self.checkout()?, &names)?;
        Ok(built.into_iter().map(|it| it.map(Program::at)).collect())
    }

    /// Our C++ program, with its comments in both languages.
    pub(crate) fn cpp_solution(&self, problem: &Problem) -> Result<String> {
        let name = &problem.name;
        let file = problem.data.join("std.cpp");
        let missing = tr!("{name} has no C++ solution", "{name} 没有 C++ 参考程序");
        ensure!(files::exists(&file), Usage(missing));
        files::read_text(&file)
    }
}

impl Problem {
    /// The title, the technique and the judges. What the header lacks is empty.
    pub fn header(&self) -> Result<[String; 3]> {
        let source = fs::read(&self.source)
            .with_context(|| tr!("cannot read {}", "无法读取 {}", self.source.display()))?;
        let source = String::from_utf8_lossy(&source);
        let lines = source.trim_start_matches('\u{feff}').lines();
        let header = lines.map_while(|line| line.strip_prefix("//!")).map(str::trim_end).join("\n");
        // An indented line continues the list item above it.
        let header = header.replace("\n   ", " ");
        Ok([" # ", " - Technique: ", " - Judges: "].map(|label| {
            header.lines().find_map(|line| line.strip_prefix(label)).unwrap_or("").to_owned()
        }))
    }

    pub fn cases(&self) -> Result<Vec<Stored>> {
        // Whatever runs the cases needs the limits, so a fault in their file is reported here.
        self.own_limits()?;
        cases::in_folder(&self.data)
    }

    /// The stored case that `X`, `X.in` or `testdata/PROBLEM/X.in` names, unless another file lies at
    /// that path. It needs no checkout.
    pub(crate) fn stored_case(&self, typed: &Path) -> Result<Option<Arc<Case>>> {
        let folder = Path::new("testdata").join(&self.name);
        let is_named = |stored: &Stored| {
            let file = format!("{}.in", stored.name);
            if typed.is_file() {
                return typed.canonicalize().ok() == self.data.join(file).canonicalize().ok();
            }
            typed == Path::new(&stored.name)
                || typed == Path::new(&file)
                || typed.ends_with(folder.join(file))
        };
        self.cases()?.into_iter().find(is_named).map(|stored| stored.case()).transpose()
    }

    /// Names what looks like a case and is not run, which would otherwise seem to have passed.
    pub(crate) fn warn_of_unread(&self) -> Result<()> {
        let unread = cases::unread(&self.data)?;
        if !unread.is_empty() {
            let names = unread.iter().map(|path| text::path(path)).join(", ");
            let note = tr!(
                "note: not run, as a case is NAME.in beside NAME.out or NAME.ans: {names}",
                "注意：测试点须由 NAME.in 和 NAME.out（或 NAME.ans）组成，以下文件没有用到：{names}"
            );
            eprintln!("{note}");
        }
        Ok(())
    }

    /// Its stored cases, whatever their format.
    pub(crate) fn all_stored(&self) -> Result<Vec<Arc<Case>>> {
        self.cases()?.iter().map(Stored::case).collect()
    }

    /// Its title and its ids: those of its kit, or else those of its header.
    pub(crate) fn title_and_ids(&self) -> Result<(String, Vec<String>)> {
        if let Some(kit) = problems::find(&self.name) {
            return Ok((kit.title.into(), kit.judges.iter().map(|pair| pair.0.into()).collect()));
        }
        let [title, _, ids] = self.header()?;
        Ok((title, ids.split(',').map(str::trim).filter(|id| !id.is_empty()).map_into().collect()))
    }

    /// Its `strong.rs`, if it has two searches.
    pub fn strong_search(&self) -> Option<PathBuf> {
        let [classic, strong] =
            ["classic.rs", "strong.rs"].map(|it| self.source.with_file_name(it));
        (self.source.ends_with("main.rs") && classic.is_file() && strong.is_file())
            .then_some(strong)
    }

    /// Whether a timeout on the stored case of this name is no verdict.
    pub(crate) fn is_challenge(&self, case: &str) -> bool {
        self.is_beyond_classic(case)
            || problems::find(&self.name).is_some_and(|kit| kit.oversized.contains(&case))
    }

    /// Whether the input of this name strains or defeats the classic search.
    pub fn is_beyond_classic(&self, input: &str) -> bool {
        problems::find(&self.name).is_some_and(|kit| kit.beyond_classic.contains(&input))
    }
}
