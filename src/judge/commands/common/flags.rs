//! The flags that `check` shares with other commands.

use crate::catalog::{Statement, Tolerance};
use crate::engine::{Overrides, Random, note};
use crate::process::Program;
use crate::text::{Usage, Words, quoted, tr};
use anyhow::{Result, anyhow};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Rules {
    #[arg(help = tr!(
        "The CPU time that one run may take; on the clock it may take three times as long",
        "每次运行可用的 CPU 时间；实际经过的时间可以是它的三倍"
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[arg(help = tr!(
        "Let real numbers be off by this absolute or relative error. To keep it with the \
         problem, for `cargo test` too, write `tolerance = EPS` in its problem.toml",
        "允许实数有这么大的绝对或相对误差。若要随题目保存，请在它的 problem.toml 里写上 `tolerance = EPS`"
    ))]
    #[arg(long, value_name = "EPS")]
    tolerance: Option<Tolerance>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let wanted = Words("expected a positive number of seconds", "应为正的秒数");
    duration.filter(|duration| !duration.is_zero()).ok_or(wanted.get())
}

impl Rules {
    pub fn overrides(&self, megabytes: Option<u64>) -> Overrides {
        Overrides {
            timeout: self.timeout,
            megabytes,
            tolerance: self.tolerance,
            ..Overrides::default()
        }
    }

    /// The flags that were given, as they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let timeout = self.timeout.map(|time| format!("--timeout {}", time.as_secs_f64()));
        let tolerance = self.tolerance.map(|Tolerance(error)| format!("--tolerance {error:e}"));
        timeout.into_iter().chain(tolerance).collect()
    }
}

#[derive(clap::Args)]
pub struct Confinement {
    #[arg(long, help = tr!(
        "Let a class's programs write anywhere that you can. Without it, they may write only in a \
         scratch folder, and are refused on a system that cannot see to that",
        "允许全班的程序写入任何位置。默认只允许它们写入临时文件夹；系统做不到这一点时会拒绝评测"
    ))]
    unconfined: bool,
}

impl Confinement {
    /// Whether the programs are to be confined. It is an error if they are, and cannot be.
    pub fn is_wanted(&self) -> Result<bool> {
        if !self.unconfined {
            Program::default().confine().map_err(|error| {
                let flag = Words(
                    "To run the programs anyway, add --unconfined",
                    "若仍要运行这些程序，请加上 --unconfined",
                );
                anyhow!(Usage(format!("{error}\n{flag}")))
            })?;
        }
        Ok(!self.unconfined)
    }
}

#[derive(clap::Args)]
pub struct GenAndBrute {
    #[arg(help = tr!(
        "A program that prints one input, given a seed as its first argument, in any language \
         that `check` builds [default: testdata/PROBLEM/gen.*, or else the judge's own]",
        "数据生成器：以第一个参数为种子，输出一个输入 [默认：testdata/PROBLEM/gen.*，否则用内置的]"
    ))]
    #[arg(long = "gen", value_name = "FILE", requires = "problem")]
    generator: Option<PathBuf>,
    #[arg(help = tr!(
        "A slow, sure program that gives the right answers, in at most 10 s each [default: \
         testdata/PROBLEM/brute.*, or else the judge's oracle or std.*]",
        "慢而可靠的暴力程序，用来给出正确答案，每次至多 10 秒 [默认：testdata/PROBLEM/brute.*，否则用内置的或 std.*]"
    ))]
    #[arg(long, value_name = "FILE", requires = "problem")]
    brute: Option<PathBuf>,
}

impl GenAndBrute {
    pub fn open(&self, statement: &Statement) -> Result<Option<Random>> {
        let random = Random::open(statement, self.generator.clone(), self.brute.clone())?;
        if let Some(name) = random.as_ref().and_then(Random::stuck_generator) {
            let stuck = tr!(
                "{name} prints the same input for every seed that was tried, so the runs test \
                 little. Seed its random numbers with its first argument, not with the clock",
                "对试过的每个种子，{name} 都输出同样的输入，所以测不出什么。请用它的第一个参数作随机数种子，不要用时间"
            );
            eprintln!("{}", note(stuck));
        }
        Ok(random)
    }

    /// The flags that were given, as they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let flags = [("gen", &self.generator), ("brute", &self.brute)].into_iter();
        flags
            .flat_map(|(flag, file)| Some(format!("--{flag}={}", quoted(file.as_ref()?))))
            .collect()
    }
}
