//! The verdict on one run, and the one loop that runs a program over inputs.

use super::{Referee, Stage};
use crate::catalog::{Case, Comparison, Stored};
use crate::process::{
    Ending, Limits, MOST_MEMORY, MOST_OUTPUT, Program, Run, Timer, crash, parallel,
};
use crate::text::{self, Locale, Words, tr};
use anstyle::AnsiColor;
use anyhow::Result;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Runs that are done ahead reach the caller at least this often.
const BATCH: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn letters(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "RE", "CE"][self as usize]
    }

    /// What goes before the reason for it. Only the Chinese spells the letters out.
    pub fn gloss(self) -> Words {
        let chinese = ["通过，", "答案错误，", "超时，", "超内存，", "运行错误，", "编译错误，"];
        Words("", chinese[self as usize])
    }
}

/// Why a run ended with no answer, where that is no crash.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    /// It ran out of time or memory.
    Spent,
    /// It exited with 2, as a classic search does that finds the input too hard.
    GaveUp,
    /// It called the input bad, as the library does.
    Refused,
}

/// A verdict is shown in colour, and is always three columns wide.
impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let colour = match self {
            Verdict::Accepted => AnsiColor::Green,
            Verdict::WrongAnswer => AnsiColor::Red,
            Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded => AnsiColor::Yellow,
            Verdict::RuntimeError => AnsiColor::Magenta,
            Verdict::CompileError => AnsiColor::Cyan,
        };
        let style = colour.on_default().bold();
        write!(formatter, "{style}{:3}{style:#}", self.letters())
    }
}

pub struct Judged {
    pub verdict: Verdict,
    /// Why it failed, in one line. It is empty if the output is accepted.
    pub reason: String,
    pub run: Run,
    pub case: Arc<Case>,
    /// Whether the library has said that the input is malformed, or has no answer.
    is_input_blamed: bool,
}

#[derive(Clone)]
pub struct Judge {
    pub program: Program,
    pub limits: Limits,
    pub referee: Referee,
}

impl Judge {
    /// A judge for a program whose output is taken to be right, such as a generator.
    pub fn trusting(program: Program, time: Duration) -> Judge {
        let referee = Referee::Comparison(Comparison::Checker(|_, _, _| Ok(())));
        Judge { program, limits: Limits::new(time, MOST_MEMORY), referee }
    }

    /// The same judge, but with this much time.
    pub fn within(&self, time: Duration) -> Judge {
        Judge { limits: Limits::new(time, self.limits.memory), ..self.clone() }
    }

    pub fn judge(&self, case: &Arc<Case>) -> Result<Judged> {
        let program = self.program.clone().with_variable("ANNOUNCE_COMPLAINTS", "1");
        let mut run = program.run(&case.input, self.limits)?;
        let is_input_blamed = take_announcements(&mut run.stderr);
        let (verdict, reason) = match by_ending(&run, self.limits) {
            Some(failure) => failure,
            None => match self.referee.fault(case, &run.stdout)? {
                None => (Verdict::Accepted, String::new()),
                Some(why) => (Verdict::WrongAnswer, text::escaped(&why)),
            },
        };
        Ok(Judged { verdict, reason, run, case: case.clone(), is_input_blamed })
    }

    /// The runs on the case that `make` makes of each item, if any, in order. They are done ahead on
    /// all the cores, but none is going on while the caller has one.
    pub fn runs<T: Send>(
        &self,
        mut items: impl Iterator<Item = T> + Send,
        make: impl Fn(T) -> Option<Result<Arc<Case>>> + Sync,
    ) -> impl Iterator<Item = Result<Judged>> {
        let batch = move || {
            let start = Instant::now();
            let batch = parallel::map_until(&mut items, |item| {
                let judged = make(item).map(|case| self.judge(&case?));
                let is_fine = judged.iter().all(|it| it.as_ref().is_ok_and(Judged::is_accepted));
                (judged, !is_fine || start.elapsed() > BATCH)
            });
            (!batch.is_empty()).then_some(batch)
        };
        std::iter::from_fn(batch).flatten().flatten()
    }

    /// The runs on cases that are at hand.
    pub fn on(&self, cases: Vec<Arc<Case>>) -> impl Iterator<Item = Result<Judged>> {
        self.runs(cases.into_iter(), |case| Some(Ok(case)))
    }

    /// Runs that share the machine slow one another, so a timeout counts only if it happens alone.
    pub fn confirmed(&self, judged: Judged) -> Result<Judged> {
        if judged.is_late() { self.judge(&judged.case) } else { Ok(judged) }
    }
}

/// The verdict and its reason, if they are clear before the output has been looked at.
fn by_ending(run: &Run, Limits { cpu, clock, memory, .. }: Limits) -> Option<(Verdict, String)> {
    use Verdict::{MemoryLimitExceeded, RuntimeError, TimeLimitExceeded};
    let (memory, output) = (memory >> 20, MOST_OUTPUT >> 20);
    Some(match run.ending {
        Ending::TimedOut(Timer::Cpu) => {
            (TimeLimitExceeded, tr!("stopped after {cpu:?}", "运行 {cpu:?} 后被终止"))
        }
        Ending::TimedOut(Timer::Clock) => (
            TimeLimitExceeded,
            tr!(
                "stopped after {clock:?} on the clock, mostly idle",
                "等待 {clock:?} 后被终止，其间程序几乎没有运行"
            ),
        ),
        Ending::OutOfMemory => {
            (MemoryLimitExceeded, tr!("used over {memory} MB", "内存超过 {memory} MB"))
        }
        Ending::Flooded => {
            (RuntimeError, tr!("wrote over {output} MiB of output", "输出超过 {output} MiB"))
        }
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(_) if run.failed_to_allocate() => (
            MemoryLimitExceeded,
            tr!("asked for more memory than it could get", "申请的内存太多，没有成功"),
        ),
        Ending::Exited(status) => (RuntimeError, crash(status)),
    })
}

/// Takes out the lines in which `src/io.rs` names the kinds of its complaints. Returns whether one
/// of them blames the input.
fn take_announcements(stderr: &mut Vec<u8>) -> bool {
    let Ok(text) = str::from_utf8(stderr) else { return false };
    let [malformed, no_answer, gave_up, warning] =
        ["Malformed", "NoAnswer", "GaveUp", "Warning"].map(|it| format!("\x01complaint\t{it}\n"));
    let is_input_blamed = text.contains(&malformed) || text.contains(&no_answer);
    let lines = [malformed, no_answer, gave_up, warning];
    *stderr = lines.iter().fold(text.to_owned(), |text, line| text.replace(line, "")).into();
    is_input_blamed
}

impl Judged {
    pub fn is_late(&self) -> bool {
        self.verdict == Verdict::TimeLimitExceeded
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The reason, and after a crash the line of stderr that names its error.
    pub fn summary(&self) -> String {
        let stderr = String::from_utf8_lossy(&self.run.stderr);
        let lines: Vec<&str> = stderr.lines().collect();
        let has_crashed = matches!(self.run.ending, Ending::Exited(status) if !status.success());
        match text::error_place(&lines).filter(|_| has_crashed) {
            Some(place) => format!("{}; {}", self.reason, text::clipped(lines[place])),
            None => self.reason.clone(),
        }
    }

    /// What to call its input, which is of this `stage`. A page offers no command that would take
    /// a case's name, so a reader of Chinese is spared the English there.
    pub fn input(&self, stage: Stage) -> String {
        let (noun, name) = (stage.noun(), text::escaped(&self.case.name));
        let is_foreign = text::is_in_page()
            && Locale::current() == Locale::Zh
            && name.contains(|c: char| c.is_ascii_alphabetic());
        match stage {
            Stage::Stored if is_foreign && Stored::is_sample(&name) => "样例".into(),
            _ if is_foreign || stage == Stage::Random => tr!("a {noun}", "一个{noun}"),
            _ => tr!("the {noun} `{name}`", "{noun} `{name}`"),
        }
    }

    /// The input of this `stage` that it failed on, and `why`.
    pub fn place(&self, stage: Stage, why: &str) -> String {
        let input = self.input(stage);
        tr!("on {input}: {why}", "出错的是{input}：{why}")
    }

    fn stop(&self) -> Option<Stop> {
        match (self.verdict, self.run.ending) {
            (Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded, _) => Some(Stop::Spent),
            (_, Ending::Exited(status)) if status.code() == Some(2) => {
                Some(if self.is_input_blamed { Stop::Refused } else { Stop::GaveUp })
            }
            _ => None,
        }
    }

    /// Whether it ran out of time or memory.
    pub fn is_spent(&self) -> bool {
        self.stop() == Some(Stop::Spent)
    }

    /// Whether it has called the input bad, as the library does.
    pub fn is_refusal(&self) -> bool {
        self.stop() == Some(Stop::Refused)
    }

    /// Whether it ran out of time or memory, or refused the input as a classic search may.
    pub fn gave_up(&self) -> bool {
        self.stop().is_some()
    }
}
