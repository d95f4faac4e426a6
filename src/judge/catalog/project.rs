//! The checkout: its problems, their headers, and their release builds.

use super::cases::{self, Case, Stored};
use super::statement::Statement;
use crate::problems;
use crate::process::Program;
use crate::text::{self, Usage};
use crate::toolchain::cargo;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::io::Write;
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
    /// The checkout in which `cargo judge` was run.
    pub fn open() -> Result<Project> {
        let judge = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let root = judge.as_ref().and_then(|judge| judge.parent()?.parent());
        Project::at(root.context(Usage("run this as `cargo judge`, inside the checkout".into()))?)
    }

    pub fn at(root: &Path) -> Result<Project> {
        let problems = cases::solutions(root)?.into_iter().map(|(name, source)| Problem {
            data: root.join("testdata").join(&name),
            name,
            source,
        });
        Ok(Project { problems: problems.collect(), root: root.into() })
    }

    /// By its binary's name, its Chinese title or a judge's id.
    pub fn problem(&self, typed: &str) -> Result<&Problem> {
        Ok(self.statement(typed)?.problem)
    }

    /// As [`Project::problem`], with the format and limits of the judge whose id was typed.
    pub fn statement(&self, typed: &str) -> Result<Statement<'_>> {
        super::names::find(&self.problems, typed)
    }

    /// The root of the checkout. Outside one, the error says that the command needs it.
    pub(crate) fn checkout(&self) -> Result<&Path> {
        Ok(&self.root)
    }

    /// Where the inputs that a program failed on are saved.
    pub(crate) fn failures_folder(&self) -> Result<PathBuf> {
        Ok(self.target_folder()?.join("failures"))
    }

    /// Where cargo builds.
    pub fn target_folder(&self) -> Result<PathBuf> {
        cargo::target_folder(&self.root)
    }

    /// Builds the solutions in release mode, as a judge would.
    pub fn build(&self, problems: &[&Problem]) -> Result<Vec<Program>> {
        let built = self.build_each(problems)?.into_iter().zip(problems);
        built.map(|(it, problem)| it.context(format!("{} does not build", problem.name))).collect()
    }

    /// `None` for each that does not build. Cargo says why, on stderr.
    pub fn build_each(&self, problems: &[&Problem]) -> Result<Vec<Option<Program>>> {
        let names = problems.iter().map(|problem| &*problem.name).collect_vec();
        Ok(cargo::binaries(&self.root, &names)?.into_iter().map(|it| it.map(Program::at)).collect())
    }

    /// Writes a file that the user has named, unless that would destroy a part of the checkout.
    pub(crate) fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let parts = ["src", "tests", "testdata", "Cargo.toml", "Cargo.lock", "README.md"];
        let mut parts = parts.iter().flat_map(|part| self.root.join(part).canonicalize());
        let is_ours =
            file.canonicalize().is_ok_and(|file| parts.any(|part| file.starts_with(part)));
        let name = text::path(file);
        ensure!(
            !is_ours,
            Usage(format!("{name} is part of the checkout, and is never overwritten"))
        );
        let unwritable = || Usage(format!("cannot write {name}"));
        let written = fs::File::create(file).with_context(unwritable)?.write_all(bytes);
        // A full disk leaves no half of a file. A device or a link is not ours to remove.
        if written.is_err() && file.symlink_metadata().is_ok_and(|it| it.is_file()) {
            let _ = fs::remove_file(file);
        }
        written.with_context(unwritable)
    }
}

impl Problem {
    /// The title, the technique and the judges. What the header lacks is empty.
    pub fn header(&self) -> Result<[String; 3]> {
        let source = fs::read(&self.source)
            .with_context(|| format!("cannot read {}", self.source.display()))?;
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
        cases::in_folder(&self.data)
    }

    /// Names what looks like a case and is not run, which would otherwise seem to have passed.
    pub(crate) fn warn_of_unread(&self) -> Result<()> {
        let unread = cases::unread(&self.data)?;
        if !unread.is_empty() {
            let names = unread.iter().map(|path| text::path(path)).join(", ");
            eprintln!("note: not run, as a case is NAME.in beside NAME.out or NAME.ans: {names}");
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
