//! The table in which several programs get a row each.

use super::print::{figures, heading, within};
use super::{Options, record};
use crate::catalog::class::{Class, HandedIn};
use crate::engine::{Attempt, Check, Examined, Verdict};
use crate::process::{Limits, parallel};
use crate::text::{self, Usage, Words, escaped, say, tr};
use crate::toolchain::Built;
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use std::path::Path;
use textwrap::core::display_width;

/// The students in each folder that was given, and the files that were given by name.
fn class(check: &Check, options: &Options) -> Result<Class> {
    let mut all = Class { students: Vec::new(), strays: Vec::new() };
    for path in &options.files {
        if !path.is_dir() {
            all.students.push(HandedIn { path: path.clone(), source: Ok(path.clone()) });
            continue;
        }
        let Class { students, strays } = Class::of(check.project, check.statement.problem, path)?;
        if students.is_empty() {
            let folder = text::path(path);
            bail!(Usage(tr!(
                "the folder {folder} has no source file",
                "文件夹 {folder} 里没有源文件"
            )));
        }
        all.students.extend(students);
        all.strays.extend(strays);
    }
    Ok(all)
}

/// Returns whether every program was accepted.
pub fn run(check: &Check, options: &Options) -> Result<bool> {
    let Class { students, strays } = class(check, options)?;
    let name = |path: &Path| match &options.files[..] {
        [folder] => text::path(path.strip_prefix(folder).unwrap_or(path)),
        _ => text::path(path),
    };
    let names =
        students.iter().map(|it| name(it.source.as_ref().unwrap_or(&it.path))).collect_vec();
    let width = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
    let build = |HandedIn { source, .. }: &HandedIn| {
        let attempt = Attempt::File(source.clone().map_err(|why| anyhow!(why))?);
        let ready = check.build(&attempt)?;
        let built = ready.iter().flat_map(|ready| &ready.built);
        // For a handful of programs, precompiling costs more than it saves.
        built.filter(|_| students.len() > 5).for_each(Built::speed_up_later_builds);
        anyhow::Ok((ready, attempt))
    };
    let builds = check.suite.prepare_during(|| parallel::map(&students, build));

    let limits = check.overrides.limits(&check.statement, None);
    say!("{}", heading(check, limits))?;
    let (mut accepted, mut unjudged, mut details) = (0, 0, Vec::new());
    for (name, built) in names.iter().zip(builds) {
        // A stray file or a missing compiler does not keep the rest of a class waiting.
        let row = built.and_then(|(built, attempt)| match built {
            Err(error) => Ok(format!("{} {:21}{}", Verdict::CompileError, "", error.summary())),
            Ok(ready) => {
                let examined = check.examine(ready)?;
                options.admit(&check.statement, examined.failure())?;
                let (row, advice) = (row(&examined, limits), examined.advice(&attempt)?);
                accepted += usize::from(examined.is_accepted());
                details.push((name, attempt, advice, examined.outcome.failure));
                Ok(row)
            }
        });
        unjudged += usize::from(row.is_err());
        let row = row.unwrap_or_else(|error| {
            tr!("--  not judged: {}", "--  未评测：{}", escaped(&format!("{error:#}")))
        });
        say!("{name}{}  {}", " ".repeat(width - display_width(name)), row.trim_end())?;
    }
    say!("{}", tr!("{accepted} of {} accepted", "共 {} 份，{accepted} 份通过", names.len()))?;
    if !strays.is_empty() {
        let strays = strays.iter().map(|file| name(file)).join(Words(", ", "、").get());
        say!(
            "{}",
            tr!(
                "not judged, as not source files: {strays}",
                "以下文件不是源程序，未评测：{strays}"
            )
        )?;
    }
    for (name, attempt, advice, failure) in details {
        if failure.is_some() || !advice.is_empty() {
            say!("\n{name}")?;
            advice.iter().try_for_each(|line| say!("{line}"))?;
            failure.iter().try_for_each(|pair| record(check, options, &attempt, &pair.1))?;
        }
    }
    if unjudged > 0 {
        let files = text::counted(unjudged, "file");
        bail!(Usage(tr!("{files} could not be judged", "有 {unjudged} 份无法评测")));
    }
    Ok(accepted == names.len())
}

/// `usual` are the limits that the heading gives.
fn row(Examined { outcome, judge, .. }: &Examined, usual: Limits) -> String {
    let (verdict, time, memory) = figures(outcome);
    let remark = match (&outcome.failure, &outcome.spared) {
        (Some((stage, failure)), _) => {
            verdict.gloss().to_string() + &failure.place(*stage, &failure.summary())
        }
        (None, Some(_)) => {
            tr!("too slow or too large on an input of ours", "在我们构造的数据上超时或超内存")
        }
        (None, None) => String::new(),
    };
    let own = ((judge.limits.cpu, judge.limits.memory) != (usual.cpu, usual.memory))
        .then(|| format!("({}) ", within(judge.limits)));
    format!("{verdict} {time:>9} {memory:>9}  {}{remark}", own.unwrap_or_default())
}
