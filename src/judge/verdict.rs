//! One run of a program on one input, judged.

use crate::cases;
use crate::process::{Ending, Program};
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    RuntimeError,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimitExceeded => "TLE",
            Verdict::RuntimeError => "RE",
        })
    }
}

pub struct Judged {
    pub verdict: Verdict,
    /// One line, empty if the output is accepted.
    pub reason: String,
    pub time: Duration,
    pub output: Vec<u8>,
}

pub struct Judge<'a> {
    pub problem: &'a crate::project::Problem,
    pub program: &'a Program,
    pub timeout: Duration,
}

impl Judge<'_> {
    pub fn judge(&self, input: &[u8], expected: &[u8]) -> Result<Judged> {
        let run = self.program.run(input, self.timeout)?;
        let (verdict, reason) = match run.ending {
            Ending::TimedOut => {
                (Verdict::TimeLimitExceeded, format!("stopped after {:?}", self.timeout))
            }
            Ending::Stopped(reason) => (Verdict::RuntimeError, reason),
            Ending::Exited(status) if !status.success() => {
                let stderr = String::from_utf8_lossy(&run.stderr);
                let words = stderr.split(|c: char| c.is_whitespace() || c.is_control());
                let said = words.filter(|word| !word.is_empty()).join(" ");
                let reason = format!("{status}; {said:.300}");
                (Verdict::RuntimeError, reason.trim_end_matches("; ").to_owned())
            }
            Ending::Exited(_) => {
                match cases::check(&self.problem.data, input, expected, &run.stdout) {
                    Ok(()) => (Verdict::Accepted, String::new()),
                    Err(reason) => (Verdict::WrongAnswer, reason),
                }
            }
        };
        Ok(Judged { verdict, reason, time: run.time, output: run.stdout })
    }
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
