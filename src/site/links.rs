//! The names of the pages, and where a link of a lesson or a task leads.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use judge::{Problem, Project, files};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::path::Path;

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
