//! What to tell a program that opens files. An exam wants `NAME.in` and `NAME.out`, and an online
//! judge wants the standard streams.

use super::Ready;
use crate::process::Run;
use crate::text::{Words, escaped, tr};
use crate::toolchain::Built;
use itertools::Itertools;

/// The ways in which C and C++ open a file.
const OPENERS: [&str; 4] = ["freopen", "ifstream", "ofstream", "fopen"];

fn opener(built: &Built) -> Option<&'static str> {
    OPENERS.into_iter().find(|opener| built.is_c() && built.uses(opener))
}

/// How one program can serve both an exam and an online judge.
fn both_ways(built: &Built, files: &[String]) -> String {
    let name = files.iter().find_map(|file| file.strip_suffix(".in")).unwrap_or("NAME");
    let name = escaped(name);
    if !built.is_c() {
        return String::new();
    }
    let lines = format!(
        "  #ifndef ONLINE_JUDGE
  freopen(\"{name}.in\", \"r\", stdin);
  freopen(\"{name}.out\", \"w\", stdout);
  #endif"
    );
    tr!(
        ". Most define ONLINE_JUDGE and an exam does not, so this suits both:\n{lines}",
        "。多数评测网站定义了 ONLINE_JUDGE，而考试时没有，所以这样写两边都适用：\n{lines}"
    )
}

/// What is wrong with the files that a program opens, given its failing `run` on the sample.
pub fn misuse(ready: &Ready, run: &Run) -> Option<String> {
    let built = ready.built.as_ref()?;
    let own =
        Vec::from_iter(ready.files.iter().flat_map(|it| [format!("{it}.in"), format!("{it}.out")]));
    // A file that it writes beside its output, such as a log, does no harm.
    let is_log = |file: &String| {
        !run.stdout.is_empty()
            && (run.other_files.contains(file) || built.blocked_files(Some(run)).contains(file))
    };
    let opened = built.opened_files();
    let wrong = opened
        .iter()
        .filter(|file| !own.contains(file) && !file.starts_with("/dev/") && !is_log(file));
    let wrong = wrong.map(|file| format!("`{}`", escaped(file))).join(Words(" and ", " 和 ").get());
    let opens = match opener(built) {
        _ if wrong.is_empty() => return unopened(ready, run, &own, &opened),
        Some(opener) => tr!("it opens {wrong} with `{opener}`", "它用 `{opener}` 打开了 {wrong}"),
        None => tr!("it opens {wrong}", "它打开了 {wrong}"),
    };
    Some(match &own[..] {
        [input, output] => tr!(
            "{opens}, but this problem's files are `{input}` and `{output}`. In an exam, any other \
             name scores nothing",
            "{opens}，而本题的文件名是 `{input}` 和 `{output}`。考试时文件名写错就是零分"
        ),
        _ => tr!(
            "{opens}, but an online judge uses the standard streams{}",
            "{opens}，而评测网站使用标准输入输出{}",
            both_ways(built, &opened)
        ),
    })
}

/// Names those of its `own` two files that the exam demands, and that are not `opened`.
fn unopened(ready: &Ready, run: &Run, own: &[String], opened: &[String]) -> Option<String> {
    // A program that writes the file without naming it puts the names together as it runs.
    let is_unknown = run.is_from_file && !opened.contains(own.last()?);
    let lines = own.iter().zip([r#""r", stdin"#, r#""w", stdout"#]);
    let (files, lines): (Vec<_>, Vec<_>) = lines
        .filter(|(file, _)| ready.demands_files && !is_unknown && !opened.contains(file))
        .map(|(file, rest)| (format!("`{file}`"), format!("freopen(\"{file}\", {rest});")))
        .unzip();
    let (files, lines) = (escaped(&files.join(Words(" or ", " 和 ").get())), lines.join(" "));
    let mut cause =
        tr!("it does not open {files}, as the exam demands", "它没有按考试的要求打开 {files}");
    if ready.built.as_ref()?.is_c() {
        cause += &tr!(". Start `main` with `{}`", "。请在 `main` 的开头写上 `{}`", escaped(&lines));
    }
    (!files.is_empty()).then_some(cause)
}

/// What an accepted program that uses the exam's files should know.
pub fn advice(ready: &Ready) -> Option<String> {
    let (built, name) = ready.built.as_ref().zip(ready.files.as_ref())?;
    // Listing the files runs the compiler, which most programs need not wait for.
    let opened =
        if built.uses(".in") || built.uses(".out") { built.opened_files() } else { return None };
    opened
        .iter()
        .find(|file| [".in", ".out"].iter().any(|end| **file == format!("{name}{end}")))?;
    Some(tr!(
        "it uses files, as an exam wants, but an online judge wants the standard streams{}",
        "它按考试的要求使用了文件，但评测网站要用标准输入输出{}",
        both_ways(built, &opened)
    ))
}
