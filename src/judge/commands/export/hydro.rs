//! The folder that Hydro imports.

use super::package::Package;
use super::zip::File;
use crate::catalog::Comparison;
use itertools::Itertools;
use serde_json::json;

pub fn files(package: &Package, folder: &str) -> Vec<File> {
    let Package { statement, tasks, cases, .. } = package;
    let mut files = Vec::new();
    let mut add = |path: &str, bytes: &[u8]| files.push((format!("{folder}/{path}"), bytes.into()));

    // It keeps one title for all languages.
    let mut title = tasks.iter().map(|task| &task.title).dedup().join(" / ");
    title.extend(statement.id.iter().map(|id| format!(" ({id})")));
    add("problem.yaml", format!("title: {}\n", json!(title)).as_bytes());
    for task in tasks {
        add(&format!("problem_{}.md", task.language.code()), task.text.as_bytes());
    }

    let (time, memory) = (statement.time_limit().as_millis(), statement.megabytes());
    let mut config = format!("type: default\ntime: {time}ms\nmemory: {memory}m\n");
    if !matches!(package.comparison, Comparison::Lines) {
        config += "checker_type: testlib\nchecker: checker.cc\n";
        add("testdata/checker.cc", package.checker.as_bytes());
    }
    add("testdata/config.yaml", config.as_bytes());
    for (case, number) in cases.iter().zip(1..) {
        add(&format!("testdata/{number}.in"), &case.input);
        add(&format!("testdata/{number}.out"), &case.expected);
    }
    files
}
