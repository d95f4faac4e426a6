//! Where a link or a command of a lesson leads in the site.

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use judge::{Problem, Project};
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

/// The address for `link`, which stands in a file in the checkout's folder `from`. A linked file
/// that has no other page is added to `listed`, by its path in the checkout.
pub fn address(
    project: &Project,
    from: &str,
    link: &str,
    listed: &mut BTreeSet<String>,
) -> Result<String> {
    if ["#", "https://", "http://"].iter().any(|start| link.starts_with(start)) {
        return Ok(link.into());
    }
    let (file, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let mut parts = from.split('/').collect_vec();
    for part in file.split('/').filter(|&part| part != ".") {
        match part {
            ".." => drop(parts.pop().with_context(|| format!("{link} leaves the checkout"))?),
            _ => parts.push(part),
        }
    }
    let path = parts.join("/");
    if !project.root.join(&path).is_file() {
        bail!("{link} leads to no file");
    }
    let stem = Path::new(&path).file_stem().unwrap_or_default().display();
    Ok(match parts[..] {
        ["README.md"] => "../index.html".into(),
        ["src", "course", "figures", name] => format!("../figures/{name}"),
        ["testdata", name, "std.cpp"] => format!("{name}.html#cpp"),
        ["src", "course", language, _] => format!("../{language}/{stem}.html{fragment}"),
        ["src", "bin", _] => format!("{stem}.html#rust"),
        ["src", "bin", name, "main.rs" | "classic.rs"] => format!("{name}.html#rust"),
        ["testdata", name, file] if file.ends_with(".md") => format!("{name}.html"),
        _ => {
            listed.insert(path.clone());
            listing(&path)
        }
    })
}

/// The name of the page that shows the checkout's file at `path`.
pub fn listing(path: &str) -> String {
    path.replace('/', "-") + ".html"
}

/// A `cargo judge` command that names a problem.
pub struct Command<'a> {
    pub problem: &'a Problem,
    words: Vec<&'a str>,
}

impl<'a> Command<'a> {
    pub fn of(project: &'a Project, text: &'a str) -> Option<Command<'a>> {
        let text = text.trim_start_matches("$ ").trim_start_matches("cargo ");
        let words = text.strip_prefix("judge ")?.split_whitespace().collect_vec();
        Some(Command { problem: project.problem(words.get(1)?).ok()?, words })
    }

    pub fn is_task(&self) -> bool {
        self.words[0] == "task"
    }

    /// The stored case that it searches, if it is `show --search` or `bench --cuts`.
    pub fn searched_case(&self) -> Option<&'a str> {
        let usual = match self.words[0] {
            "show" if self.words.contains(&"--search") => "sample",
            "bench" if self.words.contains(&"--cuts") => "cuts",
            _ => return None,
        };
        let is_input = |(before, word): &(&&str, &&str)| {
            !word.starts_with('-') && !["--lang", "--timeout"].contains(before)
        };
        let named = self.words[1..].iter().tuple_windows().find(is_input);
        let file = named.map_or(usual, |(_, word)| word.rsplit('/').next().unwrap_or(word));
        let case = file.trim_end_matches(".in");
        self.problem.data.join(format!("{case}.in")).is_file().then_some(case)
    }
}

/// `text` with each command that works without a checkout as it is typed for the lone judge.
pub fn for_lone_judge(text: &str) -> String {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [r"cargo (judge (?:list|task|check|show)\b.*)", r"testdata/\w+/(\w+)\.in"]
            .map(|pattern| Regex::new(pattern).expect("the pattern is valid"))
    });
    let [command, stored_case] = &*PATTERNS;
    let lone = |found: &Captures| match found[0].contains("--search") {
        true => found[0].to_owned(),
        false => stored_case.replace(&found[1], "$1").into(),
    };
    command.replace_all(text, lone).into()
}

/// The page of a judge's problem, where that is plain from the id.
pub fn at_judge(id: &str) -> Option<String> {
    let (judge, number) = id.rsplit_once(' ')?;
    Some(match judge {
        "Luogu" => format!("https://www.luogu.com.cn/problem/{number}"),
        "LOJ" => format!("https://loj.ac/p/{number}"),
        "POJ" => format!("http://poj.org/problem?id={number}"),
        "HDU" => format!("https://acm.hdu.edu.cn/showproblem.php?pid={number}"),
        "YBT" => format!("http://ybt.ssoier.cn:8088/problem_show.php?pid={number}"),
        "OpenJudge" => format!("http://bailian.openjudge.cn/practice/{number}/"),
        "OpenJudge NOI" => {
            format!("http://noi.openjudge.cn/ch0205/{}/", number.strip_prefix("2.5/")?)
        }
        "SPOJ" => format!("https://www.spoj.com/problems/{number}/"),
        "AOJ" => format!("https://onlinejudge.u-aizu.ac.jp/problems/{number}"),
        "Library Checker" => format!("https://judge.yosupo.jp/problem/{number}"),
        _ => return None,
    })
}
