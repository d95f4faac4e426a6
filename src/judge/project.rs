//! The checkout: its problems, their headers, and their release builds.

use crate::cases::{self, Case};
use crate::kits;
use crate::run::Program;
use crate::statement::Statement;
use crate::usage::Usage;
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message, MetadataCommand};
use itertools::Itertools;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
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
        crate::names::find(&self.problems, typed)
    }

    /// Where cargo builds.
    pub fn target_folder(&self) -> Result<PathBuf> {
        let metadata = MetadataCommand::new().current_dir(&self.root).no_deps().exec()?;
        Ok(metadata.target_directory.into())
    }

    /// Builds the solutions in release mode, as a judge would.
    pub fn build(&self, problems: &[&Problem]) -> Result<Vec<Program>> {
        let built = self.build_each(problems)?.into_iter().zip(problems);
        built.map(|(it, problem)| it.context(format!("{} does not build", problem.name))).collect()
    }

    /// `None` for each that does not build. Cargo says why, on stderr.
    pub fn build_each(&self, problems: &[&Problem]) -> Result<Vec<Option<Program>>> {
        // With no `--bin`, cargo would build them all.
        if problems.is_empty() {
            return Ok(Vec::new());
        }
        let targets = problems.iter().map(|problem| format!("--bin={}", problem.name));
        let (_, artifacts) = cargo_build(&self.root, targets.chain(["--keep-going".into()]))?;
        let program = |problem: &&Problem| {
            let own = artifacts.iter().filter(|artifact| artifact.target.name == problem.name);
            own.filter_map(|artifact| artifact.executable.as_ref()).map(Program::at).next()
        };
        Ok(problems.iter().map(program).collect())
    }
}

/// Builds in release mode, and returns how cargo ended and what it made. Its errors go to stderr.
pub(crate) fn cargo_build(
    root: &Path,
    arguments: impl IntoIterator<Item: AsRef<OsStr>>,
) -> Result<(ExitStatus, Vec<Artifact>)> {
    let built = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--release", "--message-format=json-render-diagnostics"])
        .args(arguments)
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    let artifacts =
        Message::parse_stream(&built.stdout[..]).filter_map_ok(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        });
    Ok((built.status, artifacts.try_collect()?))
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

    pub fn cases(&self) -> Result<Vec<Case>> {
        cases::in_folder(&self.data)
    }

    /// Its `strong.rs`, if it has two searches.
    pub fn strong_search(&self) -> Option<PathBuf> {
        let [classic, strong] =
            ["classic.rs", "strong.rs"].map(|it| self.source.with_file_name(it));
        (self.source.ends_with("main.rs") && classic.is_file() && strong.is_file())
            .then_some(strong)
    }

    /// Whether the input of this name strains or defeats the classic search.
    pub fn is_beyond_classic(&self, input: &str) -> bool {
        kits::find(&self.name).is_some_and(|kit| kit.beyond_classic.contains(&input))
    }
}
