//! The table of cuts.

use super::is_only_slower;
use crate::engine::{Judged, Verdict};
use crate::marks::{Mark, Role};
use crate::paint::{plain, steps};
use crate::text::{grouped, milliseconds, ratio, say};
use crate::toolchain::CompileError;
use std::io::IsTerminal;
use std::time::Duration;

pub struct Row<'a> {
    /// `file:line`.
    pub place: String,
    pub cut: &'a Mark,
    /// The states, and the run.
    pub without: Result<(u64, Judged), CompileError>,
}

/// `states` and `time` are those with every cut. A program that marks no visit has 0 states.
pub fn print(
    title: &str,
    rows: &[Row],
    states: u64,
    time: Duration,
    timeout: Duration,
) -> std::io::Result<()> {
    let counted =
        if states > 0 { format!("{} states and ", grouped(states)) } else { String::new() };
    say!("{title}: {counted}{} with every cut", milliseconds(time))?;
    let times = |ratio: f64| format!("{ratio:.*}x", usize::from(ratio < 10.0));
    let cells = |Row { place, cut, without }: &Row| {
        let Role::Cut { kind, reason, .. } = &cut.role else { unreachable!("a row has a cut") };
        let only = |word: &str| ["", "", word, ""].map(String::from);
        let [count, more, without, slower] = match without {
            Err(_) => only("no build"),
            Ok((count, judged)) => match judged.verdict {
                Verdict::Accepted => {
                    let counts = (states > 0)
                        .then(|| [grouped(*count), times(*count as f64 / states as f64)]);
                    let ([count, more], cpu) = (counts.unwrap_or_default(), judged.run.cpu);
                    [count, more, milliseconds(cpu), times(ratio(cpu, time))]
                }
                Verdict::TimeLimitExceeded => {
                    let over = format!("over {} s", timeout.as_secs_f64());
                    [
                        String::new(),
                        String::new(),
                        over,
                        format!(">{}", times(ratio(timeout, time))),
                    ]
                }
                Verdict::WrongAnswer => only("wrong"),
                _ if judged.is_refusal() => only("refuses"),
                Verdict::RuntimeError if !is_only_slower(judged) => only("crashes"),
                Verdict::RuntimeError if judged.gave_up() => only("gives up"),
                _ => only("no memory"),
            },
        };
        [kind, &**place, &count, &more, &without, &slower, reason].map(plain)
    };
    let [count, more] = if states > 0 { ["states", "more"] } else { [""; 2] };
    // A row that is piped stays on one line.
    let width = if std::io::stdout().is_terminal() { crate::text::width() } else { usize::MAX };
    let headings = ["without", "line", count, more, "time", "slower", "reason"];
    steps(headings, rows.iter().map(cells).collect(), width)
        .iter()
        .try_for_each(|line| say!("{line}"))?;
    if states == 0 {
        say!("No state was counted. `// Visit: EXPR` marks where a search takes one up.")?;
    }
    Ok(())
}
