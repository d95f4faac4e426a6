//! The table of cuts.

use super::is_only_slower;
use crate::engine::{Judged, Verdict};
use crate::paint::{plain, steps};
use crate::problems::drawing::Cut;
use crate::text::{Words, grouped, milliseconds, ratio, say, tr};
use crate::toolchain::CompileError;
use std::io::IsTerminal;
use std::time::Duration;

pub struct Row {
    /// `file:line`.
    pub place: String,
    pub cut: Cut,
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
    let counted = (states > 0).then(|| tr!("{} states and ", " {} 个状态，", grouped(states)));
    let (counted, took) = (counted.unwrap_or_default(), milliseconds(time));
    say!(
        "{}",
        tr!(
            "{title}: {counted}{took} with every cut",
            "{title}：保留全部剪枝时{counted}用时 {took}"
        )
    )?;
    let times = |ratio: f64| format!("{ratio:.*}x", usize::from(ratio < 10.0));
    let cells = |Row { cut, without, .. }: &Row| {
        let only = |word: Words| ["", "", word.get(), ""].map(String::from);
        let [count, more, without, slower] = match without {
            Err(_) => only(Words("no build", "无法编译")),
            Ok((count, judged)) => match judged.verdict {
                Verdict::Accepted => {
                    let counts = (states > 0)
                        .then(|| [grouped(*count), times(*count as f64 / states as f64)]);
                    let ([count, more], cpu) = (counts.unwrap_or_default(), judged.run.cpu);
                    [count, more, milliseconds(cpu), times(ratio(cpu, time))]
                }
                Verdict::TimeLimitExceeded => {
                    let over = tr!("over {} s", "超过 {} s", timeout.as_secs_f64());
                    [
                        String::new(),
                        String::new(),
                        over,
                        format!(">{}", times(ratio(timeout, time))),
                    ]
                }
                Verdict::WrongAnswer => only(Words("wrong", "答案错误")),
                _ if judged.is_refusal() => only(Words("refuses", "拒绝输入")),
                Verdict::RuntimeError if !is_only_slower(judged) => only(Words("crashes", "崩溃")),
                Verdict::RuntimeError if judged.gave_up() => only(Words("gives up", "放弃")),
                _ => only(Words("no memory", "内存不足")),
            },
        };
        [&cut.name, &count, &more, &without, &slower, &cut.reason].map(plain)
    };
    let [count, more] = if states > 0 {
        [Words("states", "状态数"), Words("more", "倍数")]
    } else {
        [Words("", ""); 2]
    };
    // A row that is piped stays on one line.
    let width = if std::io::stdout().is_terminal() { crate::text::width() } else { usize::MAX };
    let headings = [
        Words("without", "去掉"),
        count,
        more,
        Words("time", "用时"),
        Words("slower", "倍数"),
        Words("reason", "理由"),
    ];
    steps(headings, rows.iter().map(cells).collect(), width)
        .iter()
        .try_for_each(|line| say!("{line}"))?;
    if states == 0 {
        say!(
            "{}",
            Words(
                "No state was counted. `// Visit: EXPR` marks where a search takes one up.",
                "没有统计到状态。请用 `// Visit: 表达式` 标出搜索访问状态的位置。"
            )
        )?;
    }
    Ok(())
}
