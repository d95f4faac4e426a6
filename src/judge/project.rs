//! The checkout: its problems, their headers, and their release builds.

use crate::cases::{self, Case};
use crate::process::Program;
use crate::usage::Usage;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

pub struct Project {
    pub root: PathBuf,
    pub problems: Vec<Problem>,
}

pub struct Problem {
    pub name: String,
    pub source: PathBuf,
    /// Its folder in `testdata/`.
    pub data: PathBuf,
}

impl Project {
    pub fn open() -> Result<Project> {
        let root = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let root = root.and_then(|judge| Some(judge.parent()?.parent()?.to_owned()));
        let root = root.context(Usage("run this as `cargo judge`, inside the checkout".into()))?;
        let problems = cases::solutions(&root)?.into_iter().map(|(name, source)| Problem {
            data: root.join("testdata").join(&name),
            name,
            source,
        });
        Ok(Project { problems: problems.collect(), root })
    }

    pub fn problem(&self, name: &str) -> Result<&Problem> {
        self.problems.iter().find(|problem| problem.name == name).ok_or_else(|| {
            let hint = match self.nearest(&name.to_lowercase()) {
                Some(nearest) => format!("Did you mean `{nearest}`?"),
                None => "`cargo judge list` prints them all.".into(),
            };
            anyhow!(Usage(format!("no problem is called `{name}`. {hint}")))
        })
    }

    fn nearest(&self, typed: &str) -> Option<&str> {
        let likeness = |name: &str| {
            let overlaps = typed.len() >= 3 && (name.contains(typed) || typed.contains(name));
            strsim::jaro_winkler(typed, name) + f64::from(u8::from(overlaps))
        };
        let scored = self.problems.iter().map(|problem| (likeness(&problem.name), &*problem.name));
        scored.filter(|pair| pair.0 > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|pair| pair.1)
    }

    /// Builds the solutions in release mode, as a judge would.
    pub fn build(&self, problems: &[&Problem]) -> Result<Vec<Program>> {
        let built = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--quiet", "--release", "--message-format=json-render-diagnostics"])
            .args(problems.iter().flat_map(|problem| ["--bin", &problem.name]))
            .current_dir(&self.root)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(built.status.success(), "the solution does not build");
        let messages: Vec<Value> =
            serde_json::Deserializer::from_slice(&built.stdout).into_iter().try_collect()?;
        let program = |problem: &&Problem| {
            let own = messages.iter().filter(|message| message["target"]["name"] == *problem.name);
            let path = own.filter_map(|message| message["executable"].as_str()).next();
            path.and_then(|path| Program::new(&[path.into()]))
                .with_context(|| format!("cargo built no `{}`", problem.name))
        };
        problems.iter().map(program).collect()
    }
}

impl Problem {
    /// The title, the technique and the judges. What the header lacks is empty.
    pub fn header(&self) -> Result<[String; 3]> {
        let source = fs::read_to_string(&self.source)
            .with_context(|| format!("cannot read {}", self.source.display()))?;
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
}
