//! The lessons quote real code and real output, and their examples compile.

use super::{LANGUAGES, fenced, folder, lessons, pages};
use crate::common::{
    AMPLE, Trial, files_in, judge, read, root, run, scratch_folder, slow, trial, trials,
};
use itertools::Itertools;
use judge::{Locale, cpp_in, without_recording_comments};
use regex_lite::Regex;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn all() -> Vec<Trial> {
    let mut all = trials![whole_examples_compile: Cpp => slow, rust_examples_compile => slow];
    for lesson in lessons("en") {
        let test = |name: &str, test: fn(&str)| {
            let (stem, lesson) = (lesson.trim_end_matches(".md"), lesson.clone());
            trial(format!("course::quotes::{name}::{stem}"), move || test(&lesson))
        };
        all.push(test("rust_is_in_a_solution", rust_is_in_a_solution));
        all.push(test("cpp_is_in_a_program", cpp_is_in_a_program));
        all.push(slow(test("output_is_real", output_is_real)));
        all.push(slow(test("counts_are_real", counts_are_real)));
    }
    all
}

fn unindented(code: &str) -> String {
    format!("\n{}\n", code.trim().lines().map(str::trim).join("\n"))
}

fn uncommented(code: &str) -> String {
    code.split_inclusive('\n').filter(|line| !line.starts_with("//")).collect()
}

/// A line `// …` stands for any lines, and a quote has either all the lines of comment or none.
/// The `sources` are `unindented`.
fn assert_quoted(page: &Path, quote: &str, sources: &[String]) {
    let parts = quote.split("// …").filter(|part| !part.trim().is_empty()).map(unindented);
    let is_in = |source: &str| {
        // The line break that ends one part may also start the next.
        let after =
            |from: usize, part: String| Some(from + source[from..].find(&part)? + part.len() - 1);
        parts.clone().try_fold(0, after).is_some()
    };
    let is_quoted = sources.iter().any(|source| is_in(source) || is_in(&uncommented(source)));
    assert!(is_quoted, "{page:?} quotes what no program has:\n{quote}");
}

/// A quote may leave out the comments that only a program reads.
fn rust_is_in_a_solution(lesson: &str) {
    let src = root().join("src");
    let files = files_in(&src, "rs").into_iter().filter(|it| !it.starts_with(src.join("judge")));
    let visit = Regex::new("(?m)^ *// Visit.*\n").unwrap();
    let plain = |code: &str| visit.replace_all(&without_recording_comments(code), "").into_owned();
    let sources = files.map(|file| unindented(&plain(&read(file)))).collect_vec();
    for page in LANGUAGES.map(|(_, language)| folder(language).join(lesson)) {
        for quote in fenced(&read(&page), "rust") {
            assert_quoted(&page, &plain(&quote), &sources);
        }
    }
}

/// A quote has the comments of its page's language, and may leave out those that are bare labels.
fn cpp_is_in_a_program(lesson: &str) {
    let label = "// (Visit|Push|Found|Undo|Show|访问|入队|入堆|配对|找到|恢复现场|演示)";
    let labels = Regex::new(&format!("(?m)^ *{label}\n| +{label}$")).unwrap();
    for (locale, language) in LANGUAGES {
        let plain = |file| unindented(&labels.replace_all(&cpp_in(&read(file), locale), ""));
        let sources =
            files_in(&root().join("testdata"), "cpp").into_iter().map(plain).collect_vec();
        let page = folder(language).join(lesson);
        for quote in fenced(&read(&page), "cpp") {
            assert_quoted(&page, &labels.replace_all(&quote, ""), &sources);
        }
    }
}

fn whole_examples_compile() {
    let folder = scratch_folder();
    for page in pages() {
        for example in fenced(&read(&page), "cpp example") {
            if example.contains("int main(") {
                fs::write(folder.path().join("example.cpp"), &example).unwrap();
                let mut compiler = Command::new("g++");
                compiler.args(["-std=c++11", "-Wall", "-Werror", "-fsyntax-only", "example.cpp"]);
                let ran = run(compiler.current_dir(&folder), "");
                assert_eq!(ran.code, Some(0), "{page:?} has:\n{example}\n{}", ran.stderr);
            }
        }
    }
}

/// A page's examples are whole functions, which make one library. A `rust outline` is not built.
fn rust_examples_compile() {
    let folder = scratch_folder();
    for page in pages() {
        let examples = fenced(&read(&page), "rust example").concat();
        let mut compiler = Command::new("rustc");
        compiler.args(["--edition=2021", "--crate-type=lib", "--emit=metadata"]);
        compiler.args(["-Dwarnings", "-Adead_code", "-"]);
        let ran = run(compiler.current_dir(&folder), &examples);
        assert_eq!(ran.code, Some(0), "{page:?} has:\n{examples}\n{}", ran.stderr);
    }
}

/// A line `…` stands for any lines, and `…` within a line for any text.
fn output_is_real(lesson: &str) {
    for (locale, language) in LANGUAGES {
        for block in fenced(&read(folder(language).join(lesson)), "console") {
            let (line, quote) = block.split_once('\n').unwrap();
            let is_chinese = line.ends_with(" --lang zh");
            assert_eq!(is_chinese, locale == Locale::Zh, "{language}/{lesson} has {line}");
            let mut lines = quote.lines().map(|line| match line.trim_end() {
                "…" => "(.*\n)*".into(),
                line => regex_lite::escape(line).replace('…', ".*") + "\n",
            });
            let pattern = Regex::new(&format!("^{}$", lines.join(""))).unwrap();
            let words = line.strip_prefix("$ cargo judge ").expect("a block starts with a command");
            let printed = output_of(words);
            assert!(pattern.is_match(&printed), "{line}\n{printed}\nbut {lesson} has:\n{quote}");
        }
    }
}

/// The table or paragraph under a line `<!-- cuts: PROBLEM -->` has the counts of `bench --cuts`,
/// in order: the states with all the cuts, and then without each. Equal counts may stand once.
fn counts_are_real(lesson: &str) {
    let quoted = Regex::new(r"<!-- cuts: (\w+) -->\n+((?:.+\n)+)").unwrap();
    let number = Regex::new(r"\d+(,\d{3})*").unwrap();
    let count = Regex::new(r"([\d,]+) states|([\d,]+) +[\d.,]+x").unwrap();
    let mut printed = HashMap::new();
    for (_, language) in LANGUAGES {
        for found in quoted.captures_iter(&read(folder(language).join(lesson))) {
            let (_, [problem, quote]) = found.extract();
            let bench = || output_of(&format!("bench {problem} --cuts"));
            let printed = printed.entry(problem.to_owned()).or_insert_with(bench);
            let counts =
                count.captures_iter(printed).map(|it| it.extract::<1>().1[0]).collect_vec();
            let mut numbers = number.find_iter(quote).map(|it| it.as_str());
            let has_all = counts.len() > 1 && counts.iter().unique().all(|it| numbers.contains(it));
            assert!(has_all, "{printed}\nbut {language}/{lesson} has:\n{quote}");
        }
    }
}

fn output_of(words: &str) -> String {
    let mut command = judge(&words.split_whitespace().collect_vec());
    command.args(words.starts_with("bench").then_some(AMPLE));
    let printed = run(command.current_dir(root()).env("COLUMNS", "80"), "").success();
    printed.lines().map(str::trim_end).join("\n") + "\n"
}
