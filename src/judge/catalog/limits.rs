//! The limits of a user's own problem, kept in a file beside its cases.

use super::files;
use super::project::Problem;
use crate::text::{self, Usage, tr};
use anyhow::{Context, Result};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct OwnLimits {
    pub time: Duration,
    pub megabytes: u64,
}

impl OwnLimits {
    pub const FILE: &str = "limits";

    /// The limits of a problem that has no such file.
    pub const USUAL: OwnLimits = OwnLimits { time: Duration::from_secs(1), megabytes: 256 };

    /// These limits, changed by one line of the file. A faulty line gives `None`.
    pub fn with(self, line: &str) -> Option<OwnLimits> {
        let (name, value) = line.split_once('=')?;
        match (name.trim(), value.trim()) {
            ("seconds", value) => {
                let seconds = value.parse().ok().filter(|it| (0.001..=1e6).contains(it))?;
                Some(OwnLimits { time: Duration::from_secs_f64(seconds), ..self })
            }
            ("megabytes", value) => {
                let megabytes = value.parse().ok().filter(|it| (1..=1 << 20).contains(it))?;
                Some(OwnLimits { megabytes, ..self })
            }
            _ => None,
        }
    }
}

/// Writes the limits as their file holds them.
impl fmt::Display for OwnLimits {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "seconds = {}\nmegabytes = {}", self.time.as_secs_f64(), self.megabytes)
    }
}

impl Problem {
    /// The limits in its file, or `None` if it has no such file.
    pub(super) fn own_limits(&self) -> Result<Option<OwnLimits>> {
        let file = self.data.join(OwnLimits::FILE);
        if !file.is_file() {
            return Ok(None);
        }
        let (text, mut limits) = (files::read_text(&file)?, OwnLimits::USUAL);
        for (line, number) in text.lines().zip(1..).filter(|pair| !pair.0.trim().is_empty()) {
            limits = limits.with(line).with_context(|| {
                Usage(tr!(
                    "{}, line {number}: expected a limit such as `seconds = 2` or `megabytes = 128`",
                    "{} 第 {number} 行：应当形如 `seconds = 2` 或 `megabytes = 128`",
                    text::path(&file)
                ))
            })?;
        }
        Ok(Some(limits))
    }
}
