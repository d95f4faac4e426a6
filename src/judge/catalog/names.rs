//! Which problem, and whose statement of it, a typed PROBLEM means.

use super::project::Problem;
use super::statement::Statement;
use crate::text::{self, Usage, escaped, tr};
use anyhow::{Result, bail};
use itertools::Itertools;

const NICKNAMES: [(&str, &str); 7] = [
    ("洛谷", "luogu"),
    ("信息学奥赛一本通", "ybt"),
    ("一本通", "ybt"),
    ("百练", "openjudge"),
    ("bailian", "openjudge"),
    ("libreoj", "loj"),
    ("牛客", "nowcoder"),
];

/// Finds a problem by its binary's name, or else by its Chinese title or a judge's id.
pub fn find<'a>(problems: &'a [Problem], typed: &str) -> Result<Statement<'a>> {
    if let Some(problem) = problems.iter().find(|problem| problem.name == typed) {
        return Ok(Statement::of(problem));
    }
    let wanted = folded(typed);
    let mut spelled = Vec::new();
    for problem in problems {
        let (title, _) = problem.title_and_ids()?;
        let chinese = title.split_once('(').map_or("", |pair| pair.1);
        spelled.push((Statement::of(problem), vec![folded(&problem.name), folded(chinese)]));
        for statement in Statement::by_id(problem)? {
            let spellings = spellings(statement.name());
            spelled.push((statement, spellings));
        }
    }
    let matching = |matches: &dyn Fn(&Statement, &str) -> bool| {
        let found = spelled.iter().filter(|(statement, spellings)| {
            !wanted.is_empty() && spellings.iter().any(|spelling| matches(statement, spelling))
        });
        found.map(|pair| &pair.0).unique_by(|statement| statement.key()).collect_vec()
    };
    let mut exact = matching(&|_, spelling| spelling == wanted);
    // A user's copy of one of our solutions has its header too.
    if exact.iter().any(|found| found.kit().is_some()) {
        exact.retain(|found| found.kit().is_some());
    }
    let partial = matching(&|found, spelling| found.id.is_none() && spelling.contains(&wanted));
    let typed = escaped(typed);
    bail!(Usage(match (&exact[..], &partial[..]) {
        ([found], _) => match found.refusal() {
            Some(why) =>
                tr!("{} is not judged here: {why}", "这里不能评测 {}：{why}", found.name()),
            None => return Ok((*found).clone()),
        },
        (several @ [_, _, ..], _) | ([], several @ [_, _, ..]) => {
            let several = several.iter().join("\n  ");
            tr!(
                "`{typed}` could be any of these:\n  {several}",
                "`{typed}` 可能指以下任何一题：\n  {several}"
            )
        }
        ([], partial) => {
            let guess = partial.first().map(|found| found.problem);
            let hint = match guess.or_else(|| nearest(problems, &wanted)) {
                Some(guess) => tr!("Did you mean `{}`?", "你要找的是 `{}` 吗？", guess.name),
                None => {
                    let list = format!("{} list{}", text::program(), text::language_flag());
                    tr!("`{list}` prints them all.", "用 `{list}` 可以列出全部题目。")
                }
            };
            tr!("no problem is called `{typed}`. {hint}", "没有名为 `{typed}` 的题目。{hint}")
        }
    }))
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
