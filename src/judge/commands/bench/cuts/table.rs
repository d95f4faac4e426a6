//! The table of cuts.

use super::is_only_slower;
use crate::engine::{Judged, Verdict};
use crate::marks::Cut;
use crate::paint::{plain, steps};
use crate::text::{self, Words, grouped, milliseconds, ratio, say, tr};
use crate::toolchain::CompileError;
use itertools::Itertools;
use std::io::{IsTerminal, Result, stdout};
use std::time::Duration;

/// The states that a search has visited, and its CPU time.
type Cost = (u64, Duration);
/// The states that a copy has visited, and its run.
type Outcome = std::result::Result<(u64, Judged), CompileError>;

pub struct Row {
    /// Where the cut stands, as `file:line`.
    pub place: String,
    pub cut: Cut,
    pub without: Outcome,
}

/// `states` and `time` are those with every cut. A program that marks no visit has 0 states.
pub fn print(title: &str, rows: &[Row], (states, time): Cost, timeout: Duration) -> Result<()> {
    let counted = (states > 0).then(|| tr!("{} states and ", " {} 个状态，", grouped(states)));
    let (counted, took) = (counted.unwrap_or_default(), milliseconds(time));
    let whole = tr!(": {counted}{took} with every cut", "：保留全部剪枝时{counted}用时 {took}");
    say!("{title}{whole}")?;
    let cells = |Row { cut, without, .. }: &Row| {
        let [count, more, took, slower] = figures(without, (states, time), timeout);
        [&cut.name, &count, &more, &took, &slower, &cut.reason].map(plain)
    };
    let [count, more] =
        [Words("states", "状态数"), Words("more", "倍数")].map(|it| it.when(states > 0));
    let [without, took] = [Words("without", "去掉"), Words("time", "用时")].map(Words::get);
    let [slower, reason] = [Words("slower", "倍数"), Words("reason", "理由")].map(Words::get);
    let headings = [without, count, more, took, slower, reason];
    // A row that is piped stays on one line.
    let width = if stdout().is_terminal() { text::width() } else { usize::MAX };
    say!("{}", steps(headings, rows.iter().map(cells).collect(), width).iter().join("\n"))?;
    if states == 0 {
        let advice = Words(
            "No state was counted. `// Visit: EXPR` marks where a search takes one up.",
            "没有统计到状态。请用 `// Visit: 表达式` 标出搜索访问状态的位置。",
        );
        say!("{advice}")?;
    }
    Ok(())
}

/// The states without a cut and how many times more they are, and then the same for the time.
fn figures(without: &Outcome, (states, time): Cost, timeout: Duration) -> [String; 4] {
    let only = |word: Words| ["", "", word.get(), ""].map(String::from);
    let times = |ratio: f64| format!("{ratio:.*}x", usize::from(ratio < 10.0));
    let Ok((count, judged)) = without else { return only(Words("no build", "无法编译")) };
    match judged.verdict {
        Verdict::Accepted => {
            let counts =
                (states > 0).then(|| [grouped(*count), times(*count as f64 / states as f64)]);
            let ([count, more], cpu) = (counts.unwrap_or_default(), judged.run.cpu);
            [count, more, milliseconds(cpu), times(ratio(cpu, time))]
        }
        Verdict::TimeLimitExceeded => {
            let over = tr!("over {} s", "超过 {} s", timeout.as_secs_f64());
            [String::new(), String::new(), over, format!(">{}", times(ratio(timeout, time)))]
        }
        Verdict::WrongAnswer => only(Words("wrong", "答案错误")),
        _ if judged.is_refusal() => only(Words("refuses", "拒绝输入")),
        Verdict::RuntimeError if !is_only_slower(judged) => only(Words("crashes", "崩溃")),
        Verdict::RuntimeError if judged.gave_up() => only(Words("gives up", "放弃")),
        _ => only(Words("no memory", "内存不足")),
    }
}
