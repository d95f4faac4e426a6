//! `cargo judge show --search`: runs the classic search, and draws how it went.

use super::OWN_WORDS;
use crate::catalog::{Case, Problem, Project, Statement};
use crate::engine::Judge;
use crate::marks::{Recording, Sources, Trace};
use crate::process::parallel;
use crate::text::{self, Usage, Words, grouped, progress, say, tr};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::time::Duration;

/// The recorder stops a search sooner. This limit is for one that hangs between two visits.
const TIMEOUT: Duration = Duration::from_secs(10);

const HOW_TO_MARK: Words = Words(
    "Add a line such as `// Visit: (row, column)` where the search takes up a state: at the top of \
     the recursive function, or just after the pop. Any expression that `{:?}` prints will do",
    "请在搜索访问状态的位置（递归函数的开头，或出队之后）加一行注释，如 `// Visit: (row, column)`。\
     凡是 `{:?}` 能输出的表达式都可以",
);

/// How the search went, and what it printed.
fn trace(sources: &Sources, judge: &Judge, input: &str) -> Result<(Trace, Vec<u8>)> {
    let mut judged = judge.judge(&Case::new("", input, ""))?;
    let mut trace = sources.take_trace(&mut judged);
    trace.is_stopped |= judged.gave_up() && !judged.is_refusal() && trace.total > 0;
    let complaint = format!("{OWN_WORDS}{}", text::end_of_stderr(&judged.run.stderr));
    let is_declined = judged.gave_up() && !judged.is_spent() && !trace.is_stopped;
    ensure!(!judged.is_refusal() && !is_declined, Usage(complaint));
    let failure = tr!("the search failed: {}", "搜索出错：{}", judged.summary());
    ensure!(judged.is_accepted() || trace.is_stopped, failure);
    Ok((trace, judged.run.stdout))
}

fn states(trace: &Trace) -> String {
    let stopped =
        Words(", and was stopped before the end", "，未搜完就被中止").when(trace.is_stopped);
    let (count, plural) = (grouped(trace.total), if trace.total == 1 { "" } else { "s" });
    tr!("{count} state{plural}{stopped}", "{count} 个状态{stopped}")
}

/// What the estimate saves. The count of a search that was stopped tells only the machine's speed.
fn comparison(with: &Trace, without: &Trace) -> String {
    let count = states(without);
    match (with.is_stopped, without.is_stopped) {
        (true, true) => tr!(
            "Without the estimate it is stopped too, so the two cannot be compared",
            "去掉估价后同样被中止，两者无法比较"
        ),
        (false, false) if with.total == without.total => tr!(
            "Without the estimate it visits as many: this input gives it nothing to save",
            "去掉估价后状态数相同：这个输入体现不出估价的作用"
        ),
        _ => tr!("Without the estimate it visits {count}", "去掉估价后要访问 {count}"),
    }
}

pub fn run(project: &Project, statement: &Statement, input: &str) -> Result<()> {
    project.checkout()?;
    progress(Words("building", "正在编译"));
    let (sources, main) =
        (Sources::of(project, statement.problem)?, Statement::of(statement.problem));
    let unmarked =
        tr!("{main} marks no state. {HOW_TO_MARK}", "{main} 没有标记状态。{HOW_TO_MARK}");
    let state = sources.state().context(Usage(unmarked))?;
    let estimate = sources.marks.iter().find(|mark| mark.kind() == Some("estimate"));
    let builds = parallel::map([None].into_iter().chain(estimate.map(Some)), |deleted| {
        anyhow::Ok(Judge::trusting(sources.build(deleted, Recording::Draw)??, TIMEOUT))
    });
    let judges: Vec<Judge> = builds.into_iter().try_collect()?;

    progress(Words("searching", "正在搜索"));
    let mut runs = parallel::map(&judges, |judge| trace(&sources, judge, input)).into_iter();
    let (drawn, answer) = runs.next().expect("the whole search is run")?;
    say!("{}", tr!("Visited {}", "访问了 {}", states(&drawn)))?;
    if let Some((without, _)) = runs.next().transpose()? {
        say!("{}", comparison(&drawn, &without))?;
    }
    say!("{}", drawn.drawn(&state, text::width()).join("\n"))?;
    if !drawn.is_stopped {
        say!("\n{}\n{}", Words("It prints:", "程序输出："), text::excerpt_within(&answer, 9))?;
    }
    Ok(())
}

/// A sample is made to explain a task, and often leaves a technique nothing to do.
pub fn point_to_watch(problem: &Problem) -> Result<()> {
    if problem.cases()?.iter().any(|case| case.name == "watch") {
        let (judge, name, flag) =
            (text::program(), Statement::of(problem).typed(), text::language_flag());
        let command = format!("{judge} show {name} watch --search{flag}");
        let advice = Words(
            "This was the sample. For a case that is made to show the search:",
            "以上是样例。另有一组专为观察搜索准备的数据：",
        );
        say!("\n{advice}\n  {command}")?;
    }
    Ok(())
}
