//! The README and the headers say what is so.

use crate::common::{Trial, files_in, judge, read, root, run, trials};
use itertools::Itertools;
use std::fs;

pub fn all() -> Vec<Trial> {
    trials![
        the_course_is_true_to_the_headers,
        the_cases_that_the_searches_name_exist,
        every_link_leads_somewhere_and_every_lesson_has_one,
    ]
}

/// The course's rows, each as the problem's name, its links and title, and its judges.
fn course() -> Vec<[String; 3]> {
    let row = |line: &str| {
        let (_, _, links, _, judges, _) = line.split('|').map(str::trim).collect_tuple().unwrap();
        [links[1..].split(']').next().unwrap(), links, judges].map(str::to_owned)
    };
    let readme = read("README.md");
    let rows = readme.lines().filter(|line| line.contains("](src/bin/")).map(row).collect_vec();
    assert_eq!(rows.iter().map(|row| &row[0]).unique().count(), crate::common::with_kits().count());
    rows
}

fn the_course_is_true_to_the_headers() {
    let list = run(&mut judge(&["list"]), "").success();
    for [name, links, judges] in course() {
        let entry = list.lines().find(|line| line.split(' ').next() == Some(&name)).unwrap();
        let (described, ids) = entry.split_once("): ").unwrap();
        let chinese = described.rsplit('(').next().unwrap();
        let expected = if root().join(format!("src/bin/{name}/strong.rs")).is_file() {
            format!(
                "[{name}](src/bin/{name}/classic.rs) {chinese} ([strong](src/bin/{name}/strong.rs))"
            )
        } else if root().join(format!("src/bin/{name}/main.rs")).is_file() {
            format!("[{name}](src/bin/{name}/main.rs) {chinese}")
        } else {
            format!("[{name}](src/bin/{name}.rs) {chinese}")
        };
        assert_eq!(links, expected);
        let takes_rust = |id: &&str| {
            ["Luogu", "LOJ", "AOJ", "Nowcoder", "Library"].iter().any(|site| id.starts_with(site))
        };
        let ids = ids.split(", ").filter(takes_rust).join(", ");
        assert_eq!(judges, ids.replace("Luogu ", "").replace(" k_shortest_walk", ""));
    }
}

fn the_cases_that_the_searches_name_exist() {
    let mut named = 0;
    for ([name, ..], file) in course().into_iter().cartesian_product(["classic", "strong"]) {
        let source = fs::read_to_string(root().join(format!("src/bin/{name}/{file}.rs")));
        for case in source.unwrap_or_default().split('`').filter(|part| part.ends_with(".in")) {
            let case = case.trim_start_matches(&format!("testdata/{name}/"));
            assert!(root().join("testdata").join(&name).join(case).is_file(), "{name}: {case}");
            named += 1;
        }
    }
    assert!(named > 0);
}

fn every_link_leads_somewhere_and_every_lesson_has_one() {
    let readme = read("README.md");
    let links = readme.split("](").skip(1).flat_map(|rest| rest.split(')').next());
    let links = links.map(|link| root().join(link)).collect_vec();
    for link in &links {
        assert!(link.exists(), "{link:?}");
    }
    for lesson in files_in(&root().join("src/course"), "md") {
        assert!(links.contains(&lesson), "{lesson:?}");
    }
}
