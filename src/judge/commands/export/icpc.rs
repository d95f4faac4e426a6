//! An ICPC problem package.

use super::package::{Checker, Package};
use super::zip::Member;
use crate::catalog::{Project, files};
use crate::engine::{Judge, note};
use crate::paste::{Bundle, Variant};
use crate::process::{Limits, MOST_OUTPUT, Program};
use crate::text::{self, escaped_lines, progress, tr};
use crate::toolchain::{self, Language, Site};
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
    match &package.checker {
        Checker::Ours(source) => add("output_validator/checker.cpp", source.as_bytes()),
        Checker::Own(language, members) => {
            members
                .iter()
                .for_each(|(name, bytes)| add(&format!("output_validator/{name}"), bytes));
            let [build, run] = scripts(*language);
            add("output_validator/build", build.as_bytes());
            add("output_validator/run", run.as_bytes());
        }
    }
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

    let std = statement.problem.program("std")?.filter(|_| statement.has_solution());
    let mut submissions = Vec::from_iter(std.map(|file| (files::name(&file).to_lowercase(), None)));
    submissions.extend(match (&statement.problem.source, statement.problem.strong_search()) {
        (None, _) => vec![],
        (_, None) => vec![("solution.rs".into(), Some(Variant::Strong))],
        _ => vec![
            ("classic.rs".into(), Some(Variant::Classic)),
            ("strong.rs".into(), Some(Variant::Strong)),
        ],
    });
    for (name, search) in submissions {
        progress(tr!("trying {name}", "正在试运行 {name}"));
        let source =
            accepted(project, package, search).map_err(|why| escaped_lines(&format!("{why:#}")));
        progress("");
        match source {
            Ok(source) => add(&format!("submissions/accepted/{name}"), &source),
            Err(why) => {
                eprintln!("{}", note(tr!("{name} is left out: {why}", "没有收入 {name}：{why}")))
            }
        }
    }
    Ok(files)
}

/// The scripts that build a checker of testlib's kind, and call it when ICPC's is called.
fn scripts(language: Language) -> [String; 2] {
    let (build, run) = match language {
        Language::C => ("gcc -O2 checker.c -lm -o checker", r#""$here/checker""#),
        Language::Cpp => ("g++ -O2 checker.cpp -o checker", r#""$here/checker""#),
        Language::Rust => ("rustc -O --edition 2021 checker.rs", r#""$here/checker""#),
        Language::Go => ("go build -o checker checker.go", r#""$here/checker""#),
        Language::Python => ("true", r#"python3 "$here/checker.py""#),
        Language::Java => ("true", r#"java "$here/checker.java""#),
    };
    let start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";
    let run = format!(
        r#"{start}cat >"$3/output"
{run} "$1" "$3/output" "$2" >"$3/judgemessage.txt" 2>&1
case $? in 0) exit 42 ;; 3 | 12[6-9] | 1[3-9]?) exit 1 ;; *) exit 43 ;; esac
"#
    );
    [format!("{start}cd \"$here\" && {build}\n"), run]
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

/// The paste of this `search`, or else `std.*`, if it passes every case within the limits.
fn accepted(project: &Project, package: &Package, search: Option<Variant>) -> Result<Vec<u8>> {
    let Package { statement, referee, entries, .. } = package;
    let limits = Limits::new(statement.time_limit(), statement.megabytes() << 20);
    let (program, source): (Program, _) = match search {
        Some(search) => {
            let bundle = Bundle::of(project, statement.problem, search, false)?;
            if let Some(error) = bundle.error_in("2021")? {
                bail!(tr!(
                    "it does not build in edition 2021: {error}",
                    "它无法按 2021 版编译：{error}"
                ));
            }
            (bundle.build()?, bundle.text.into())
        }
        None => {
            let file = statement.solution_file()?.expect("only then is it offered");
            (
                toolchain::build_for(Site::Most, None, &file, limits.memory)??.program,
                files::bytes(&file)?,
            )
        }
    };
    let judge = Judge { program, limits, referee: referee.clone() };
    for judged in judge.on(entries.iter().map(|entry| entry.case.clone()).collect_vec()) {
        let judged = judge.confirmed(judged?)?;
        let name = text::escaped(&judged.case.name);
        ensure!(
            judged.is_accepted(),
            tr!("it fails {name}: {}", "它未通过 {name}：{}", judged.summary())
        );
    }
    Ok(source)
}
