//! `cargo judge bench --cuts`: what each cut of a search is worth, measured by deleting it.

mod input;
mod table;

use crate::catalog::Project;
use crate::commands::common::Target;
use crate::engine::{Judge, Judged, Verdict};
use crate::marks::{Recording, Sources};
use crate::process::parallel;
use crate::text::{self, Words, progress, quoted, say, tr};
use crate::toolchain::CompileError;
use anyhow::{Result, bail};
use itertools::{Itertools, izip};
use std::path::Path;
use std::time::Duration;
use table::Row;

/// This limit is short, because without its best cut a search would use up any.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Returns whether the program is right without each of its cuts.
pub fn run(project: &Project, target: &Target, input: Option<&Path>) -> Result<bool> {
    let statement = &target.statements(project)?[0];
    progress(Words("building", "正在编译"));
    let sources = Sources::of(project, statement.problem)?;
    let cuts = sources.marks.iter().filter(|mark| mark.kind().is_some()).collect_vec();
    if cuts.is_empty() {
        let note = tr!(
            "{statement} has no cuts marked `// Cut, KIND: reason`",
            "{statement} 没有用 `// Cut, 种类: 理由` 标记的剪枝"
        );
        say!("{note}")?;
        return Ok(true);
    }
    let deletions = [None].into_iter().chain(cuts.iter().copied().map(Some));
    let build_all = |recording| -> Result<Vec<_>> {
        parallel::map(deletions.clone(), |cut| sources.build(cut, recording)).into_iter().collect()
    };
    let mut builds = build_all(Recording::Count)?;
    if let Err(error) = &builds[0] {
        let note = tr!(
            "note: no states are counted, since a `// Visit` does not compile: {}",
            "注意：有一条 `// Visit` 无法编译，所以不统计状态数：{}",
            first_error(error)
        );
        say!("{note}")?;
        builds = build_all(Recording::Off)?;
    }
    let whole = target.judge(statement, builds.remove(0)?, TIMEOUT)?;

    progress(Words("timing", "正在计时"));
    let case = input::choose(statement, &whole, input)?;
    let others = builds.iter().flatten().map(|it| Judge { program: it.clone(), ..whole.clone() });
    let judges = [whole.clone()].into_iter().chain(others).collect_vec();
    let mut runs = super::time(&judges.iter().collect_vec(), &case)?.into_iter();
    let mut next_run = || {
        let mut run = runs.next().expect("every build is run");
        (sources.take_trace(&mut run).total, run)
    };
    let (states, with_all) = next_run();
    let name = text::escaped(&case.name);
    if !with_all.is_accepted() {
        let advice = Words(". Try another --input or --timeout", "。请换一个 --input 或 --timeout");
        let (advice, why) = (advice.when(is_only_slower(&with_all)), with_all.summary());
        let [refuses, fails] = [Words("refuses", "拒绝了"), Words("fails on", "未通过")];
        let fails = if with_all.is_refusal() { refuses } else { fails };
        bail!(tr!(
            "with no cut deleted, it {fails} {name}: {why}{advice}",
            "保留全部剪枝时，程序{fails} {name}：{why}{advice}"
        ));
    }
    let row = |(mark, cut, build): (_, _, Result<_, _>)| Row {
        place: sources.place(mark),
        cut,
        without: build.map(|_| next_run()),
    };
    let rows = izip!(cuts, sources.cuts(), builds).map(row).collect_vec();
    let title = tr!("{statement} on {name}", "{statement}，数据 {name}");
    table::print(&title, &rows, (states, with_all.run.cpu), whole.limits.cpu)?;

    let mut failures = Vec::new();
    for Row { place, without, .. } in rows {
        let (verdict, why) = match &without {
            Ok((_, judged)) if is_only_slower(judged) => continue,
            Ok((_, judged)) => (judged.verdict, judged.summary()),
            Err(error) => (Verdict::CompileError, first_error(error)),
        };
        let fault = tr!(
            "without {place}, so that is no cut: {why}",
            "去掉 {place} 后出错，所以它不是剪枝：{why}"
        );
        say!("{verdict} {fault}")?;
        failures.push(without);
    }
    if let Some((_, judged)) = failures.iter().flatten().next() {
        let named = input.map(|file| format!("--input={}", quoted(file)));
        let flags = ["--cuts".into()].into_iter().chain(named).collect();
        target.record(project, statement, judged, "bench", flags)?;
    }
    Ok(failures.is_empty())
}

/// Whether the run is right, or has run out of time or memory.
fn is_only_slower(judged: &Judged) -> bool {
    judged.is_accepted()
        || judged.gave_up() && !judged.is_refusal()
        || judged.run.overflowed_stack()
}

/// The compiler's first error with its place, and without the command that the report opens with.
fn first_error(CompileError(said): &CompileError) -> String {
    text::clipped(&said.lines().skip(1).take(2).map(str::trim).join(" "))
}
