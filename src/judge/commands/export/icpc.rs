//! An ICPC problem package.

use super::package::Package;
use super::zip::Member;
use crate::catalog::Project;
use crate::engine::Judge;
use crate::paste::{Bundle, Variant};
use crate::process::{Limits, MOST_OUTPUT};
use crate::text::{escaped_lines, progress};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use serde_json::json;

/// The versions of the format. Problemtools reads only the first, and BAPCtools only the second.
pub const VERSIONS: [&str; 2] = ["2023-07-draft", "2025-09"];

pub fn files(project: &Project, package: &Package, version: &str) -> Result<Vec<Member>> {
    let Package { statement, tasks, entries, .. } = package;
    let cases = entries.iter().map(|entry| &entry.case).collect_vec();
    let mut files = Vec::new();
    let mut add = |path: &str, bytes: &[u8]| files.push((path.into(), bytes.into()));

    add("problem.yaml", settings(package, version).as_bytes());
    for task in tasks {
        // A system adds the sample itself, from `data/sample`.
        let text = task.with_sample("", "");
        let text =
            text.trim_end().trim_end_matches("## Sample").trim_end_matches("## 样例").trim_end();
        let file = format!("statement/problem.{}.md", task.locale.code());
        add(&file, format!("{text}\n").as_bytes());
    }
    // DOMjudge reads these two, and neither the limit in `problem.yaml` nor the statements above.
    add(".timelimit", format!("{}\n", statement.time_limit().as_secs_f64()).as_bytes());
    let pages = tasks.iter().map(|task| format!("# {}\n\n{}", task.title, task.text));
    add("problem.txt", pages.dedup().join("\n").as_bytes());
    // The default validator would let the words of an answer stand on any lines.
    add("output_validator/checker.cpp", package.checker.as_bytes());
    if version != VERSIONS[0] {
        // BAPCtools otherwise requires the checker to accept any spacing and letter case.
        let arguments = "output_validator_args: [case_sensitive, space_change_sensitive]\n";
        add("data/test_group.yaml", arguments.as_bytes());
    }
    // There has to be a secret case, even if it is the sample again.
    let (sample, secret) = (&cases[..1], &cases[usize::from(cases.len() > 1)..]);
    for (group, cases) in [("sample", sample), ("secret", secret)] {
        for (case, number) in cases.iter().zip(1..) {
            add(&format!("data/{group}/{number:03}.in"), &case.input);
            add(&format!("data/{group}/{number:03}.ans"), &case.expected);
        }
    }

    let searches = match statement.problem.strong_search() {
        Some(_) => &[("classic.rs", Variant::Classic), ("strong.rs", Variant::Strong)][..],
        None => &[("solution.rs", Variant::Strong)],
    };
    for &(name, search) in searches {
        progress(format_args!("trying {name}"));
        let paste = accepted(project, package, search);
        let paste = paste.map_err(|why| escaped_lines(&format!("{why:#}")));
        progress("");
        match paste {
            Ok(text) => add(&format!("submissions/accepted/{name}"), text.as_bytes()),
            Err(why) => eprintln!("note: {name} is left out: {why}"),
        }
    }
    Ok(files)
}

fn settings(Package { statement, tasks: [a, b], .. }: &Package, version: &str) -> String {
    let name = json!({ a.locale.code(): a.title, b.locale.code(): b.title });
    // A system knows a problem by its UUID, so that stays when the task or the data changes.
    let checksum = rawzip::crc32(statement.to_string().as_bytes());
    let (seconds, megabytes) = (statement.time_limit().as_secs_f64(), statement.megabytes());
    format!(
        "\
problem_format_version: {version}
name: {name}
uuid: {checksum:08x}-5ea2-8c41-9b07-c1a551c5ea2c
limits:
  time_limit: {seconds}
  time_resolution: {seconds}
  time_multipliers:
    ac_to_time_limit: 1
  memory: {megabytes}
  output: {}
",
        MOST_OUTPUT >> 20
    )
}

/// The paste, if it passes every case of the package within the limits.
fn accepted(project: &Project, package: &Package, search: Variant) -> Result<String> {
    let Package { statement, comparison, entries, .. } = package;
    let bundle = Bundle::of(project, statement.problem, search, false)?;
    if let Some(error) = bundle.error_in("2021")? {
        bail!("it does not build in edition 2021: {error}");
    }
    let limits = Limits::new(statement.time_limit(), statement.megabytes() << 20);
    let judge = Judge { program: bundle.build()?, limits, comparison: *comparison };
    for judged in judge.on(entries.iter().map(|entry| entry.case.clone()).collect_vec()) {
        let judged = judge.confirmed(judged?)?;
        let name = &judged.case.name;
        ensure!(judged.is_accepted(), "it fails {name}: {}", judged.summary());
    }
    Ok(bundle.text)
}
