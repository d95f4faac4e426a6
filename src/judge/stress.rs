//! `cargo judge stress`: random inputs against the oracle.

use crate::kits::{self, Dice, Kit};
use crate::project::{Problem, Project};
use crate::shrink;
use crate::target::Target;
use crate::usage::Usage;
use crate::verdict::{Judge, Judged, Verdict};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::fs::{self, File};
use std::io::{IsTerminal, Write, stderr, stdout};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(5);

/// What the hunt for a smaller failing input may spend.
const SHRINK_RUNS: usize = 1500;
const SHRINK_TIME: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct Options {
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Inputs for each problem
    #[arg(long, value_name = "N", default_value = "300")]
    count: NonZeroU64,
    /// Add the failing input and its right answer to testdata/ as NAME.in and NAME.out
    #[arg(long, value_name = "NAME", value_parser = case_name)]
    save: Option<String>,
}

fn case_name(name: &str) -> Result<String, &'static str> {
    let is_plain =
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    is_plain.then(|| name.to_owned()).ok_or("expected only letters, digits, `_` and `-`")
}

struct Failure {
    input: String,
    expected: String,
    judged: Judged,
}

struct Stress<'a> {
    kit: &'static Kit,
    judge: Judge<'a>,
    dice: Dice,
}

impl Stress<'_> {
    fn try_input(&self, input: String, expected: String) -> Result<Option<Failure>> {
        let judged = self.judge.judge(input.as_bytes(), expected.as_bytes())?;
        Ok((judged.verdict != Verdict::Accepted).then_some(Failure { input, expected, judged }))
    }

    /// The first failure, and the number of its input.
    fn first_failure(&mut self, count: u64) -> Result<Option<(u64, Failure)>> {
        let mut progress = Progress::default();
        for number in 1..=count {
            progress.show(format_args!("{}: input {number} of {count}", self.judge.problem.name));
            // Sizes go from tiny to full, and round again.
            self.dice.size = (number - 1) as usize % Dice::FULL_SIZE + 1;
            let input = (self.kit.generate)(&mut self.dice);
            let expected = self.kit.answer(&input);
            let expected = expected.with_context(|| format!("the oracle refuses\n{input}"))?;
            if let Some(failure) = self.try_input(input, expected)? {
                return Ok(Some((number, failure)));
            }
        }
        Ok(None)
    }

    /// Trims the input, looks among fresh inputs for a shorter one, and trims again.
    fn smallest(&mut self, mut best: Failure) -> Result<Failure> {
        let (mut progress, start) = (Progress::default(), Instant::now());
        let failing_size = self.dice.size;
        let fresh = (0..300).map(|i| {
            self.dice.size = 1 + i % failing_size;
            (self.kit.generate)(&mut self.dice)
        });
        let mut fresh = fresh.sorted_by_key(String::len);
        let mut tried = rustc_hash::FxHashSet::default();
        // Each try of a program that hangs would cost a whole timeout.
        'smaller: while best.judged.verdict != Verdict::TimeLimitExceeded {
            progress.show(format_args!("shrinking: {} bytes", best.input.len()));
            let current = best.input.clone();
            let is_smaller = |input: &String| (input.len(), input) < (current.len(), &current);
            for input in shrink::trimmed(&current).chain(fresh.by_ref()).filter(is_smaller) {
                if tried.len() >= SHRINK_RUNS || start.elapsed() > SHRINK_TIME {
                    break;
                }
                let Some(expected) =
                    self.kit.answer(&input).filter(|_| tried.insert(input.clone()))
                else {
                    continue;
                };
                match self.try_input(input, expected)? {
                    Some(failure) if failure.judged.verdict == best.judged.verdict => {
                        best = failure;
                        continue 'smaller;
                    }
                    Some(other) if other.judged.verdict == Verdict::TimeLimitExceeded => break,
                    _ => {}
                }
            }
            break;
        }
        Ok(best)
    }
}

/// A line on a terminal that rewrites itself, and is gone when dropped.
#[derive(Default)]
struct Progress(Option<Instant>);

impl Progress {
    fn show(&mut self, text: std::fmt::Arguments) {
        if stderr().is_terminal() && self.0.is_none_or(|last| last.elapsed().as_millis() >= 100) {
            eprint!("\r{text}\x1b[K");
            self.0 = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.0.is_some() {
            eprint!("\r\x1b[K");
        }
    }
}

/// The start of an answer, fit for a terminal.
fn shown(answer: &[u8]) -> String {
    let text = String::from_utf8_lossy(&answer[..answer.len().min(2000)]);
    let text = text.replace(|c: char| c.is_control() && !c.is_whitespace(), "\u{fffd}");
    let start = text.trim_end().lines().take(40).join("\n");
    let is_cut = answer.len() > 2000 || text.trim_end().lines().nth(40).is_some();
    start + if is_cut { "\n…" } else { "" }
}

fn repeat_command(problem: &str, target: &Target, seed: u64, number: u64) -> Result<String> {
    let mut command = format!("cargo judge stress {problem} --seed {seed} --count {number}");
    if let Some(timeout) = target.timeout {
        command += &format!(" --timeout {}", timeout.as_secs_f64());
    }
    if !target.command.is_empty() {
        let words = target.command.iter().map(|word| word.to_string_lossy()).collect_vec();
        command += &format!(" -- {}", shlex::try_join(words.iter().map(|word| &**word))?);
    }
    Ok(command)
}

fn case_files(problem: &Problem, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| problem.data.join(name).with_extension(extension))
}

fn save(problem: &Problem, name: &str, failure: &Failure) -> Result<()> {
    fs::create_dir_all(&problem.data)?;
    for (path, text) in case_files(problem, name).iter().zip([&failure.input, &failure.expected]) {
        let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(writeln!(stdout(), "saved: testdata/{}/{name}.in and .out", problem.name)?)
}

pub fn run(project: &Project, target: &Target, options: &Options) -> Result<bool> {
    for (problem, name) in target.problems(project)?.into_iter().cartesian_product(&options.save) {
        if let Some(path) = case_files(problem, name).iter().find(|path| path.exists()) {
            bail!(Usage(format!("{} exists, and is never overwritten", path.display())));
        }
    }
    for (problem, program) in target.programs(project)? {
        let name = &problem.name;
        let Some(kit) = kits::find(name) else {
            let message = format!("{name} has no generator and oracle in src/judge/kits/");
            if target.problem.is_some() {
                bail!(Usage(message));
            }
            writeln!(stdout(), "{message}: skipped")?;
            continue;
        };
        let timeout = target.timeout.unwrap_or(TIMEOUT);
        let judge = Judge { problem, program: &program, timeout };
        let mut stress = Stress { kit, judge, dice: Dice::new(options.seed) };
        let Some((number, failure)) = stress.first_failure(options.count.get())? else {
            writeln!(stdout(), "AC  {name}: {} inputs, seed {}", options.count, options.seed)?;
            continue;
        };
        let failure = stress.smallest(failure)?;
        let Failure { input, expected, judged } = &failure;
        writeln!(stdout(), "{:3} {name}: {}", judged.verdict, judged.reason)?;
        writeln!(stdout(), "input:\n{input}expected:\n{}", shown(expected.as_bytes()))?;
        writeln!(stdout(), "found:\n{}", shown(&judged.output))?;
        writeln!(stdout(), "repeat: {}", repeat_command(name, target, options.seed, number)?)?;
        if let Some(name) = &options.save {
            save(problem, name, &failure)?;
        }
        return Ok(false);
    }
    Ok(true)
}
