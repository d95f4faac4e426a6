//! The lessons quote real code and real output, and their examples compile.

use super::{LANGUAGES, fenced, folder, lessons, pages, teaches_a_search};
use crate::common::{
    AMPLE, Trial, files_in, judge, read, root, run, scratch_folder, slow, trial, trials,
};
use itertools::Itertools;
use judge::{Locale, cpp_in, without_recording_comments};
use regex_lite::Regex;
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
    }
    all
}

fn unindented(code: &str) -> String {
    format!("\n{}\n", code.trim().lines().map(str::trim).join("\n"))
}

/// A line `// …` stands for any lines. The `sources` are `unindented`.
fn assert_quoted(page: &Path, quote: &str, sources: &[String]) {
    let parts = quote.split("// …").filter(|part| !part.trim().is_empty()).map(unindented);
    let is_in = |source: &String| {
        // The line break that ends one part may also start the next.
        let after =
            |from: usize, part: String| Some(from + source[from..].find(&part)? + part.len() - 1);
        parts.clone().try_fold(0, after).is_some()
    };
    assert!(sources.iter().any(is_in), "{page:?} quotes what no program has:\n{quote}");
}

/// A quote may leave out the comments that only a program reads.
fn rust_is_in_a_solution(lesson: &str) {
    let src = root().join("src");
    let files = files_in(&src, "rs").into_iter().filter(|it| !it.starts_with(src.join("judge")));
    let plain = |file| unindented(&without_recording_comments(&read(file)));
    let sources = files.map(plain).collect_vec();
    for page in LANGUAGES.map(|(_, language)| folder(language).join(lesson)) {
        for quote in fenced(&read(&page), "rust") {
            assert_quoted(&page, &without_recording_comments(&quote), &sources);
        }
    }
}

/// A quote has the comments of its page's language, and may leave out those that are bare labels.
fn cpp_is_in_a_program(lesson: &str) {
    let label = "// (Visit|Push|Found|访问|入队|入堆|配对|找到)";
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
        let blocks = fenced(&read(folder(language).join(lesson)), "console");
        assert!(!blocks.is_empty() || !teaches_a_search(lesson), "{lesson} quotes no output");
        for block in blocks {
            let (line, quote) = block.split_once('\n').unwrap();
            let is_chinese = line.ends_with(" --lang zh");
            assert_eq!(is_chinese, locale == Locale::Zh, "{language}/{lesson} has {line}");
            let mut lines = quote.lines().map(|line| match line.trim_end() {
                "…" => "(.*\n)*".into(),
                line => regex_lite::escape(line).replace('…', ".*") + "\n",
            });
            let pattern = Regex::new(&format!("^{}$", lines.join(""))).unwrap();
            let printed = output_of(line);
            assert!(pattern.is_match(&printed), "{line}\n{printed}\nbut {lesson} has:\n{quote}");
        }
    }
}

fn output_of(line: &str) -> String {
    let words = line.strip_prefix("$ cargo judge ").expect("a block starts with its command");
    let mut command = judge(&words.split_whitespace().collect_vec());
    command.args(words.starts_with("bench").then_some(AMPLE));
    let printed = run(command.current_dir(root()).env("COLUMNS", "80"), "").success();
    printed.lines().map(str::trim_end).join("\n") + "\n"
}
