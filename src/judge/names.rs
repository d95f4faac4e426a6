//! Which problem, and whose statement of it, a typed PROBLEM means.

use crate::project::Problem;
use crate::statement::Statement;
use crate::usage::Usage;
use anyhow::{Result, bail};
use itertools::Itertools;

/// Finds a problem by its binary's name, or else by its Chinese title or a judge's id.
pub fn find<'a>(problems: &'a [Problem], typed: &str) -> Result<Statement<'a>> {
    if let Some(problem) = problems.iter().find(|problem| problem.name == typed) {
        return Ok(Statement::of(problem));
    }
    let wanted = folded(typed);
    let mut spelled = Vec::new();
    for problem in problems {
        let [title, ..] = problem.header()?;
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
    let exact = matching(&|_, spelling| spelling == wanted);
    let partial = matching(&|found, spelling| found.id.is_none() && spelling.contains(&wanted));
    let typed = typed.escape_debug();
    bail!(Usage(match (&exact[..], &partial[..]) {
        ([found], _) => match found.refusal() {
            Some(why) => format!("{} is not judged here: {why}", found.name()),
            None => return Ok((*found).clone()),
        },
        (several @ [_, _, ..], _) | ([], several @ [_, _, ..]) => {
            format!("`{typed}` could be any of these:\n  {}", several.iter().join("\n  "))
        }
        ([], partial) => {
            let guess = partial.first().map(|found| found.problem);
            let hint = match guess.or_else(|| nearest(problems, &wanted)) {
                Some(guess) => format!("Did you mean `{}`?", guess.name),
                None => "`cargo judge list` prints them all.".into(),
            };
            format!("no problem is called `{typed}`. {hint}")
        }
    }))
}

/// Without the letter case, spaces and punctuation, which people type as they please.
pub fn folded(text: &str) -> String {
    text.to_lowercase().replace("洛谷", "luogu").replace(|c: char| !c.is_alphanumeric(), "")
}

/// `Luogu P1120` is also `P1120`, `1120` and `Luogu 1120`.
fn spellings(id: &str) -> Vec<String> {
    let judge = folded(id.split(' ').next().unwrap_or(id));
    let code = folded(id.rsplit([' ', '/']).next().unwrap_or(id));
    let number = code.trim_start_matches(char::is_alphabetic).to_owned();
    let numbered = (!number.is_empty()).then(|| [judge + &number, number]);
    [folded(id), code].into_iter().chain(numbered.into_iter().flatten()).collect()
}

fn nearest<'a>(problems: &'a [Problem], wanted: &str) -> Option<&'a Problem> {
    let likeness = |problem: &Problem| {
        let name = folded(&problem.name);
        strsim::jaro_winkler(wanted, &name) + f64::from(u8::from(wanted.contains(&name)))
    };
    let scored = problems.iter().map(|problem| (likeness(problem), problem));
    scored.filter(|pair| pair.0 > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|pair| pair.1)
}
