//! One run of a program on one input, judged.

use crate::compare::Comparison;
use crate::report;
use crate::run::{Ending, Limits, MOST_OUTPUT, Program, Run, Timer};
use crate::trial::Trial;
use anstyle::AnsiColor;
use anyhow::Result;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RuntimeError,
    CompileError,
}

/// In colour, and always three columns wide.
impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (letters, colour) = match self {
            Verdict::Accepted => ("AC", AnsiColor::Green),
            Verdict::WrongAnswer => ("WA", AnsiColor::Red),
            Verdict::TimeLimitExceeded => ("TLE", AnsiColor::Yellow),
            Verdict::MemoryLimitExceeded => ("MLE", AnsiColor::Yellow),
            Verdict::RuntimeError => ("RE", AnsiColor::Magenta),
            Verdict::CompileError => ("CE", AnsiColor::Cyan),
        };
        let style = colour.on_default().bold();
        write!(formatter, "{style}{letters:3}{style:#}")
    }
}

pub struct Judged {
    pub verdict: Verdict,
    /// One line, empty if the output is accepted.
    pub reason: String,
    pub run: Run,
}

pub struct Failure {
    pub trial: Trial,
    pub judged: Judged,
}

#[derive(Clone)]
pub struct Judge {
    pub program: Program,
    pub limits: Limits,
    pub comparison: Comparison,
}

impl Judge {
    pub fn judge(&self, trial: &Trial) -> Result<Judged> {
        let judged = Judged::by_ending(self.program.run(&trial.input, self.limits)?, self.limits);
        if judged.is_accepted()
            && let Err(why) =
                self.comparison.check(&trial.input, &trial.expected, &judged.run.stdout)
        {
            let reason = report::escaped(&why);
            return Ok(Judged { verdict: Verdict::WrongAnswer, reason, ..judged });
        }
        Ok(judged)
    }
}

impl Judged {
    /// The verdict before the output has been looked at.
    pub fn by_ending(run: Run, limits: Limits) -> Judged {
        let (verdict, reason) = match run.ending {
            Ending::TimedOut(Timer::Cpu) => {
                (Verdict::TimeLimitExceeded, format!("stopped after {:?}", limits.cpu))
            }
            Ending::TimedOut(Timer::Clock) => {
                let reason = format!("stopped after {:?} on the clock, mostly idle", limits.clock);
                (Verdict::TimeLimitExceeded, reason)
            }
            Ending::OutOfMemory => {
                (Verdict::MemoryLimitExceeded, format!("used over {} MB", limits.memory >> 20))
            }
            Ending::Flooded(stream) => {
                (Verdict::RuntimeError, format!("wrote over {} MiB to {stream}", MOST_OUTPUT >> 20))
            }
            Ending::Exited(status) if status.success() => (Verdict::Accepted, String::new()),
            Ending::Exited(_) if run.failed_to_allocate() => {
                (Verdict::MemoryLimitExceeded, "asked for more memory than it could get".into())
            }
            Ending::Exited(status) => (Verdict::RuntimeError, status.to_string()),
        };
        Judged { verdict, reason, run }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The reason, and after a crash the line of stderr that names its error.
    pub fn summary(&self) -> String {
        let stderr = String::from_utf8_lossy(&self.run.stderr);
        let lines: Vec<&str> = stderr.lines().collect();
        let has_crashed = matches!(self.run.ending, Ending::Exited(status) if !status.success());
        match report::error_place(&lines).filter(|_| has_crashed) {
            Some(place) => format!("{}; {}", self.reason, report::clipped(lines[place])),
            None => self.reason.clone(),
        }
    }

    /// Whether it ran out of time or memory, or refused the input as a classic search may.
    pub fn gave_up(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)
            || matches!(self.run.ending, Ending::Exited(status) if status.code() == Some(2))
    }

    /// What the run takes from a budget of time. A long sleep counts, and a busy machine's short
    /// delays do not.
    pub fn cost(&self) -> Duration {
        self.run.cpu.max(self.run.clock.saturating_sub(Duration::from_millis(500)))
    }
}
