//! Each task and its hints agree with the kit and the stored samples, as every judge states it.

use crate::common::{self, Trial, root, trial};
use itertools::Itertools;
use judge::Statement;
use judge::{Problem, Project};
use regex_lite::Regex;

const SPOILER: &str = r"\bA\*|\bO\(|(?i:\b(BFS|DFS|IDA|Dijkstra|breadth|depth|search|backtrack|prun|deepening|heuristic|flood fill|meet in the middle))|搜|广度|深度|剪枝|回溯|迭代|启发|估价|折半|填充";

/// The fixed words of a task in one language.
struct Wording {
    code: &'static str,
    sections: [&'static str; 4],
    appendix: &'static str,
    limits: &'static str,
}

const WORDINGS: [Wording; 2] = [
    Wording {
        code: "en",
        sections: ["Input", "Output", "Limits", "Sample"],
        appendix: "At ID",
        limits: "- Time limit ",
    },
    Wording {
        code: "zh",
        sections: ["输入格式", "输出格式", "数据范围", "样例"],
        appendix: "ID 的版本",
        limits: "- 时间限制 ",
    },
];

pub fn all() -> Vec<Trial> {
    let mut trials = Vec::new();
    let problems = Project::at(root()).unwrap().problems;
    let ours = problems.iter().filter(|problem| problem.is_in_course());
    for (problem, wording) in ours.cartesian_product(&WORDINGS) {
        let test = |name: &str, test: fn(&Problem, &Wording)| {
            let problem = problem.clone();
            let name = format!("{}::task::{}::{name}", problem.name, wording.code);
            trial(name, move || test(&problem, wording))
        };
        trials.push(test("has_every_part_and_no_spoiler", has_every_part_and_no_spoiler));
        trials.push(test("is_as_each_judge_states_it", is_as_each_judge_states_it));
    }
    trials
}

fn page(problem: &Problem, name: &str, wording: &Wording) -> String {
    common::read(problem.data.join(format!("{name}.{}.md", wording.code)))
}

fn headings<'a>(page: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    page.lines().filter_map(move |line| line.strip_prefix(mark))
}

fn has_every_part_and_no_spoiler(problem: &Problem, wording: &Wording) {
    let (main, task) = (Statement::of(problem), page(problem, "task", wording));
    assert!(problem.facts.technique.is_some(), "problem.toml lacks its technique");
    let title = task.lines().next().unwrap().strip_prefix("# ").unwrap();
    assert_eq!(common::problem(title).name, problem.name);
    assert_eq!(Regex::new(SPOILER).unwrap().find(&task).map(|found| found.as_str()), None);

    let all = headings(&task, "## ").collect_vec();
    let (sections, appendices) = all.split_at(4);
    assert_eq!(sections, wording.sections);
    assert!(headings(&task, "### ").all(|heading| sections.contains(&heading)));
    let heading = |id| wording.appendix.replace("ID", id);
    for appendix in appendices {
        assert!(problem.facts.judges.iter().any(|it| heading(&it.id) == *appendix), "{appendix}");
    }
    for other in &main.others() {
        let heading = wording.appendix.replace("ID", other.name());
        assert!(appendices.contains(&&*heading), "the task lacks `## {heading}`");
    }

    let hints = page(problem, "hints", wording);
    let items = hints.split("\n\n").skip(1).map(|item| item.split(' ').next().unwrap());
    assert_eq!(items.collect_vec(), ["1.", "2.", "3."]);
}

fn is_as_each_judge_states_it(problem: &Problem, wording: &Wording) {
    let (project, page) = (Project::at(root()).unwrap(), page(problem, "task", wording));
    let ids = Statement::by_id(problem)
        .into_iter()
        .filter(|it| it.refusal().is_none())
        .map(|it| it.name());
    for typed in ids.chain([&*problem.name]) {
        let statement = project.statement(typed).unwrap();
        let mut command = common::judge(&["task", typed, "--lang", wording.code]);
        let shown = common::run(command.env("COLUMNS", "100"), "").success();
        let samples = samples(&statement);
        let is_shown = |texts: &[String; 2]| texts.iter().all(|text| shown.contains(text));
        assert!(samples.iter().any(is_shown), "{typed} has none of {samples:?}:\n{shown}");

        let limits = headings(&shown, wording.limits).next().expect(&shown);
        assert!(limits.starts_with(&format!("{} s", statement.time_limit().as_secs_f64())));
        // One who reads the page takes the main limits, unless the appendix has its own.
        let appendix =
            page.split("\n## ").find(|part| part.lines().next().unwrap().contains(typed));
        if appendix.is_some() || typed == problem.name {
            let parts = appendix.into_iter().chain([&*page]);
            let written = parts.flat_map(|part| headings(part, wording.limits)).next();
            assert_eq!(written, Some(limits), "the limits of {typed}");
        }
    }
}

/// The judge's own stored sample, or else the main one, or else any case that it could send. Each
/// text is as the task shows it: a whole block of lines.
fn samples(statement: &Statement) -> Vec<[String; 2]> {
    let mut legal = common::stored(&statement.problem.name);
    legal.retain(|case| statement.allows(&case.input));
    let id = statement.id().unwrap_or("").to_lowercase().replace(' ', "_");
    let own = legal.iter().find(|case| id.starts_with(&case.name));
    let best = own.or(legal.iter().find(|case| case.name == "sample"));
    let block = |bytes| format!("\n{}\n\n", String::from_utf8(bytes).unwrap().trim_end());
    let cases = best.map_or(&legal[..], std::slice::from_ref).iter();
    cases.map(|case| [case.input.clone(), case.expected.clone()].map(block)).collect()
}
