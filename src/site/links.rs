//! The names of the pages, and where a link of a lesson or a task leads.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use judge::{Problem, Project, files};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use regex_lite::{Captures, Regex};
use std::path::Path;
use std::sync::LazyLock;

/// The largest picture or attachment that a task's page takes in.
const MOST_EMBEDDED: usize = 4 << 20;

pub enum Target<'a> {
    Address(String),
    /// A problem's page, and the fragment of a place in it.
    Problem(&'a Problem, &'static str),
    /// A file that needs a page of its own, by its path in the checkout.
    Listing(String),
}

/// Where `link` leads, which stands in a file in the checkout's folder `from`.
pub fn target<'a>(project: &'a Project, from: &str, link: &str) -> Result<Target<'a>> {
    if ["#", "https://", "http://"].iter().any(|start| link.starts_with(start)) {
        return Ok(Target::Address(link.into()));
    }
    let (file, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let file = percent_decode_str(file).decode_utf8_lossy();
    let mut parts = from.split('/').collect_vec();
    for part in file.split(['/', '\\']).filter(|&part| part != ".") {
        match part {
            ".." => drop(parts.pop().with_context(|| format!("{link} leaves the checkout"))?),
            _ => parts.push(part),
        }
    }
    let path = parts.join("/");
    let stem = files::stem(Path::new(&path));
    let problem = |name: &str| project.problems.iter().find(|problem| problem.name == name);
    let (problem, place) = match parts[..] {
        ["testdata", name, _] if stem == "std" => (problem(name), "#cpp"),
        ["testdata", name, file] if file.ends_with(".md") => (problem(name), ""),
        ["src", "bin", _] => (problem(&stem), "#rust"),
        ["src", "bin", name, "main.rs" | "classic.rs"] => (problem(name), "#rust"),
        _ => (None, ""),
    };
    // A teacher's folder may lie outside the project's root.
    let is_there = |problem: &Problem| files::exists(&problem.data.join(parts[parts.len() - 1]));
    let exists = problem.is_some_and(is_there) || files::exists(&project.root.join(&path));
    ensure!(exists, "{link} leads to no file");
    Ok(match (problem, &parts[..]) {
        (Some(problem), _) => Target::Problem(problem, place),
        (_, ["README.md"]) => Target::Address("../index.html".into()),
        (_, ["src", "course", "figures", name]) => Target::Address(format!("../figures/{name}")),
        (_, ["src", "course", language @ ("en" | "zh"), _]) => {
            Target::Address(format!("../{language}/{stem}.html{fragment}"))
        }
        _ => Target::Listing(path),
    })
}

/// The file of the problem's folder that `link` names, as an address that holds its bytes. A browser
/// runs no script in a picture, and saves anything else.
pub fn embedded(problem: &Problem, link: &str, is_picture: bool) -> Result<String> {
    let path = percent_decode_str(link).decode_utf8_lossy().replace('\\', "/");
    let is_inside = !path.contains(':') && path.split('/').all(|it| !["", ".."].contains(&it));
    let file = problem.data.join(path);
    ensure!(is_inside && files::exists(&file), "{link} leads to no file in the problem's folder");
    let bytes = files::bytes(&file)?;
    ensure!(bytes.len() <= MOST_EMBEDDED, "{link} is over {} MB", MOST_EMBEDDED >> 20);
    // A browser tells every kind of picture from its bytes, apart from SVG.
    let is_svg = is_picture && files::has_extension(&file, "svg");
    let kind = if is_svg { "image/svg+xml" } else { "application/octet-stream" };
    Ok(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}

/// The name of the problem's page: its own, with `_` added while another page may have that.
pub fn page_of(project: &Project, problem: &Problem) -> String {
    let mut stem = problem.name.replace(char::is_control, "_");
    let is_taken = |stem: &str| {
        files::exists(&project.root.join(format!("src/course/en/{}.md", stem.to_lowercase())))
            || ["src-", "testdata-"].iter().any(|it| stem.starts_with(it) && !stem.ends_with('_'))
            || project.problems.iter().any(|it| it.name == stem && it.name != problem.name)
    };
    while is_taken(&stem) {
        stem.push('_');
    }
    stem + ".html"
}

/// The name of the page that shows the checkout's file at `path`.
pub fn listing(path: &str) -> String {
    path.replace('/', "-") + ".html"
}

/// A file's name as a part of an address.
pub fn encoded(name: &str) -> String {
    const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(name, ENCODED).to_string()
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
