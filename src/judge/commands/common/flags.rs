//! The flags that `check` shares with other commands.

use crate::catalog::{Project, Statement, Tolerance};
use crate::engine::{Overrides, Random};
use crate::text::quoted;
use anyhow::Result;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Rules {
    /// The CPU time that one run may take; on the clock it may take three times as long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Let real numbers be off by this absolute or relative error. To keep it with the problem,
    /// for `cargo test` too, write it in the file testdata/PROBLEM/tolerance
    #[arg(long, value_name = "EPS")]
    tolerance: Option<Tolerance>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

impl Rules {
    pub fn overrides(&self, megabytes: Option<u64>) -> Overrides {
        Overrides { timeout: self.timeout, megabytes, tolerance: self.tolerance }
    }

    /// As they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let timeout = self.timeout.map(|time| format!("--timeout {}", time.as_secs_f64()));
        let tolerance = self.tolerance.map(|Tolerance(error)| format!("--tolerance {error:e}"));
        timeout.into_iter().chain(tolerance).collect()
    }
}

#[derive(clap::Args)]
pub struct GenAndBrute {
    /// A program that prints one input, given a seed as its first argument, in any language that
    /// `check` builds [default: testdata/PROBLEM/gen.*, or else the judge's own]
    #[arg(long = "gen", value_name = "FILE", requires = "problem")]
    generator: Option<PathBuf>,
    /// A slow, sure program that gives the right answers, in at most 10 s each [default:
    /// testdata/PROBLEM/brute.*, or else the judge's oracle]
    #[arg(long, value_name = "FILE", requires = "problem")]
    brute: Option<PathBuf>,
}

impl GenAndBrute {
    pub fn open(&self, project: &Project, statement: &Statement) -> Result<Option<Random>> {
        let random = Random::open(project, statement, self.generator.clone(), self.brute.clone())?;
        if let Some(name) = random.as_ref().and_then(Random::stuck_generator) {
            eprintln!(
                "note: {name} prints the same input for every seed that was tried, so the runs test \
                 little. Seed its random numbers with its first argument, not with the clock"
            );
        }
        Ok(random)
    }

    /// As they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let flags = [("gen", &self.generator), ("brute", &self.brute)].into_iter();
        flags
            .flat_map(|(flag, file)| Some(format!("--{flag}={}", quoted(file.as_ref()?))))
            .collect()
    }
}
