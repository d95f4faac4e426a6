//! The folder that Hydro imports.

use super::budget::{self, BUDGET};
use super::package::{Checker, Package};
use super::zip::Member;
use crate::catalog::Comparison;
use crate::engine::{Referee, note};
use crate::process::Limits;
use crate::text::tr;
use crate::toolchain::Language;
use itertools::Itertools;
use serde_json::json;

/// By default Hydro refuses a problem that allows more memory.
const MOST_MEGABYTES: u64 = 512;

/// Hydro's names for the languages that need memory to start.
const HUNGRY: [(&str, Language); 5] = [
    ("java", Language::Java),
    ("py", Language::Python),
    ("py.py2", Language::Python),
    ("py.py3", Language::Python),
    ("py.pypy3", Language::Python),
];

/// The problem's files, once its cases have been fitted to the time that Hydro allows.
pub fn files(package: &mut Package, folder: &str) -> Vec<Member> {
    budget::fit(&mut package.entries, package.statement.kit());
    let Package { statement, tasks, entries, .. } = &*package;
    let total = budget::total(entries);
    if total > BUDGET {
        let slow = tr!(
            "the time limits of {statement}'s cases add up to {} s. By default Hydro cancels Java \
             above {} s, and every language above twice that: remove or join some cases",
            "{statement} 各测试点的时限共 {} 秒。Hydro 默认在超过 {} 秒时不评测 Java，超过它的两倍时不评测任何语言，\
             请删除或合并一些测试点",
            total.as_secs_f64(),
            BUDGET.as_secs()
        );
        eprintln!("{}", note(slow));
    }
    if statement.megabytes() > MOST_MEGABYTES {
        let lowered = tr!(
            "{statement} gets {MOST_MEGABYTES} MB, which is the most that Hydro allows by default",
            "{statement} 的内存限制已降为 {MOST_MEGABYTES} MB，这是 Hydro 默认允许的上限"
        );
        eprintln!("{}", note(lowered));
    }
    let mut files = Vec::new();
    let mut add = |path: &str, bytes: &[u8]| files.push((format!("{folder}/{path}"), bytes.into()));

    // Hydro keeps one title for all languages.
    let mut title = tasks.iter().map(|task| &task.title).dedup().join(" / ");
    title.extend(statement.id().iter().map(|id| format!(" ({id})")));
    add("problem.yaml", format!("title: {}\n", json!(title)).as_bytes());
    for task in tasks {
        let text = task.with_sample("```input1\n$1```\n\n", "```output1\n$1```\n\n");
        let stated = format!(" {} MB", statement.megabytes());
        let text =
            text.replace(&stated, &format!(" {} MB", statement.megabytes().min(MOST_MEGABYTES)));
        add(&format!("problem_{}.md", task.locale.code()), text.as_bytes());
    }

    let mut config = limits(package);
    let checker = match (&package.checker, &package.referee) {
        (_, Referee::Comparison(Comparison::Lines)) => Vec::new(),
        (Checker::Ours(source), _) => vec![("checker.cpp".into(), source.clone().into())],
        (Checker::Own(_, members), _) => members.clone(),
    };
    for (place, (name, bytes)) in checker.iter().enumerate() {
        // Hydro goes by the extension, and calls C++ `cc`.
        let name = name.replace(".cpp", ".cc");
        config.extend((place == 0).then(|| format!("checker_type: testlib\nchecker: {name}\n")));
        add(&format!("testdata/{name}"), bytes);
    }
    add("testdata/config.yaml", config.as_bytes());
    for (case, number) in entries.iter().map(|entry| &entry.case).zip(1..) {
        add(&format!("testdata/{number}.in"), &case.input);
        add(&format!("testdata/{number}.out"), &case.expected);
    }
    files
}

fn limits(Package { statement, entries, .. }: &Package) -> String {
    let (time, memory) = (statement.time_limit(), statement.megabytes().min(MOST_MEGABYTES));
    let mut config = format!("type: default\ntime: {}ms\nmemory: {memory}m\n", time.as_millis());
    config += "memory_limit_rate:\n";
    for (name, language) in HUNGRY {
        let allowed = language.limits(Limits::new(time, memory << 20)).memory;
        config += &format!("  {name}: {}\n", allowed.div_ceil(memory << 20));
    }
    // Without this list Hydro finds the cases by their names, and gives each the problem's limit.
    if entries.iter().any(|entry| entry.time != time) {
        config += "subtasks:\n  - score: 100\n    type: sum\n    cases:\n";
        for (time, number) in entries.iter().map(|entry| entry.time.as_millis()).zip(1..) {
            config +=
                &format!("      - {{input: {number}.in, output: {number}.out, time: {time}ms}}\n");
        }
    }
    config
}
