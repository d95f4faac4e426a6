//! Which problem, and whose statement of it, a typed PROBLEM means.

use super::{Problem, Project, Statement};
use crate::text::{self, Locale, Usage, escaped, tr};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::{Path, is_separator};

const NICKNAMES: [(&str, &str); 7] = [
    ("洛谷", "luogu"),
    ("信息学奥赛一本通", "ybt"),
    ("一本通", "ybt"),
    ("百练", "openjudge"),
    ("bailian", "openjudge"),
    ("libreoj", "loj"),
    ("牛客", "nowcoder"),
];

/// Finds a problem by its name, its title, a judge's id or the path of its folder.
pub fn find<'a>(project: &'a Project, typed: &str) -> Result<Statement<'a>> {
    if let Some(problem) = project.problems.iter().find(|problem| problem.name == typed) {
        return Ok(Statement::of(problem));
    }
    let (wanted, exact) = (folded(typed), spelled(project, typed));
    // A student may keep a folder that is named after an id, and mean the id.
    if (exact.is_empty() || typed.contains(is_separator))
        && let Some(problem) = project.problem_at(Path::new(typed))
    {
        return Ok(Statement::of(problem));
    }
    let has_it =
        |problem: &&Problem| !wanted.is_empty() && names(problem).any(|it| it.contains(&wanted));
    let partial = project.problems.iter().filter(has_it).map(Statement::of).collect_vec();
    let is_folder = Path::new(typed).is_dir();
    let typed = escaped(typed);
    bail!(Usage(match (&exact[..], &partial[..]) {
        ([found], _) => match found.refusal() {
            Some(why) =>
                tr!("{} is not judged here: {why}", "这里不能评测 {}：{why}", found.name()),
            None => return Ok(found.clone()),
        },
        ([], _) if is_folder => tr!(
            "the folder {typed} is no problem: it needs a case, such as 1.in beside 1.out",
            "文件夹 {typed} 不是一道题：其中至少要有一个测试点，如 1.in 和 1.out"
        ),
        (several @ [_, _, ..], _) | ([], several @ [_, _, ..]) => {
            let several = several.iter().join("\n  ");
            tr!(
                "`{typed}` could be any of these:\n  {several}",
                "`{typed}` 可能指以下任何一题：\n  {several}"
            )
        }
        ([], partial) => {
            let guess = partial.first().map(|found| found.problem);
            let hint = match guess.or_else(|| nearest(&project.problems, &wanted)) {
                Some(guess) => tr!("Did you mean `{}`?", "你要找的是 `{}` 吗？", guess.name),
                None => {
                    let list = text::command("list");
                    tr!("`{list}` prints them all.", "用 `{list}` 可以列出全部题目。")
                }
            };
            tr!("no problem is called `{typed}`. {hint}", "没有名为 `{typed}` 的题目。{hint}")
        }
    }))
}

/// The statements of which `typed` is a name, a title or an id, once for each format.
pub fn spelled<'a>(project: &'a Project, typed: &str) -> Vec<Statement<'a>> {
    let (wanted, mut found) = (folded(typed), Vec::new());
    for problem in project.problems.iter().filter(|_| !wanted.is_empty()) {
        found.extend(names(problem).contains(&wanted).then(|| Statement::of(problem)));
        let ids = Statement::by_id(problem).into_iter();
        found.extend(ids.filter(|statement| spellings(statement.name()).contains(&wanted)));
    }
    // A user's copy of one of our folders has its title too.
    if found.iter().any(|it| it.problem.facts.kit.as_ref() == Some(&it.problem.name)) {
        found.retain(|it| it.problem.facts.kit.as_ref() == Some(&it.problem.name));
    }
    found.into_iter().unique_by(|it| (&it.problem.name, it.format())).collect()
}

/// The problem's name and its titles, [`folded`].
fn names(problem: &Problem) -> impl Iterator<Item = String> {
    let titles = Locale::ALL.into_iter().flat_map(|locale| problem.title(locale));
    [problem.name.clone()].into_iter().chain(titles).map(|name| folded(&name))
}

/// `text` without the letter case, spaces and punctuation, which people type as they please.
pub fn folded(text: &str) -> String {
    let plain = text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let plain = NICKNAMES.iter().fold(plain, |text, (nickname, name)| text.replace(nickname, name));
    // OpenJudge pads its numbers with zeros.
    let judge = plain.trim_end_matches(|c: char| c.is_ascii_digit());
    [judge, plain[judge.len()..].trim_start_matches('0')].concat()
}

/// `Luogu P1120` is also `P1120`, `1120` and `Luogu 1120`, and `OpenJudge NOI 2.5/1792` is also
/// `OpenJudge 1792` and `NOI 1792`.
fn spellings(id: &str) -> Vec<String> {
    let words = id.split([' ', '/']).filter(|word| !word.contains('.')).collect_vec();
    let Some((code, judges)) = words.split_last() else { return vec![folded(id)] };
    let number = code.trim_start_matches(char::is_alphabetic);
    let numbered = judges.iter().take(2).powerset().filter(|_| !number.is_empty());
    let numbered = numbered.map(|judge| folded(&(judge.into_iter().join("") + number)));
    [folded(id), folded(code)].into_iter().chain(numbered).collect()
}

fn nearest<'a>(problems: &'a [Problem], wanted: &str) -> Option<&'a Problem> {
    let likeness = |problem: &Problem| {
        let name = folded(&problem.name);
        strsim::jaro_winkler(wanted, &name) + f64::from(u8::from(wanted.contains(&name)))
    };
    let scored = problems.iter().map(|problem| (likeness(problem), problem));
    scored.filter(|pair| pair.0 > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|pair| pair.1)
}
