//! `cargo judge`, used as a person would.

mod alone;
mod bench;
mod causes;
mod check;
mod chinese;
mod class;
mod classic;
mod cuts;
mod export;
mod folders;
mod inputs;
mod mark;
mod names;
mod needs;
mod notes;
mod own_problem;
mod safety;
mod search;
mod show;
mod shrinking;
mod sites;
mod stored;
mod stress;
mod task;

use crate::common::{self, Checkout, Ran, Trial, judge, root, run};
use std::process::Command;
use std::sync::LazyLock;

pub fn all() -> Vec<Trial> {
    [
        alone::all,
        bench::all,
        causes::all,
        check::all,
        chinese::all,
        class::all,
        classic::all,
        cuts::all,
        export::all,
        folders::all,
        inputs::all,
        mark::all,
        names::all,
        needs::all,
        notes::all,
        own_problem::all,
        safety::all,
        search::all,
        show::all,
        shrinking::all,
        sites::all,
        stored::all,
        stress::all,
        task::all,
    ]
    .iter()
    .flat_map(|all| all())
    .collect()
}

/// The program built from `programs/mistakes.rs`.
static MISTAKES: LazyLock<String> = LazyLock::new(|| {
    let program =
        format!("{}/mistakes{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let mut rustc = Command::new("rustc");
    rustc.args(["tests/programs/mistakes.rs", "-O", "--edition=2024", "-o", &program]);
    run(rustc.current_dir(root()), "").success();
    program
});

fn cargo_judge(arguments: &[&str]) -> Ran {
    run(judge(arguments).current_dir(root()), "")
}

/// The path of one of our binaries.
fn right(problem: &str) -> String {
    common::solution(problem).get_program().to_str().unwrap().into()
}

/// Source files in a folder that lasts as long as this does.
struct Files(tempfile::TempDir);

impl Files {
    fn new() -> Files {
        Files(common::scratch_folder())
    }

    /// Returns its path.
    fn add(&self, name: &str, source: &str) -> String {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, source).unwrap();
        path.to_str().unwrap().into()
    }
}

/// `check` of one source file, on the problem's sample alone.
fn on_the_sample(problem: &str, sample: &str, name: &str, source: &str) -> Ran {
    let (files, input) = (Files::new(), format!("testdata/{sample}.in"));
    cargo_judge(&["check", problem, common::AMPLE, "--input", &input, &files.add(name, source)])
}

/// A checkout whose only problem is `gifts`, with one case.
fn gifts_checkout(input: &str, expected: &str) -> Checkout {
    let checkout = Checkout::new();
    checkout.copy("src/bin/gifts", "src/bin/gifts");
    for file in ["problem.toml", "task.zh.md"].map(|name| format!("testdata/gifts/{name}")) {
        checkout.copy(&file, &file);
    }
    checkout.write("testdata/gifts/sample.in", input);
    checkout.write("testdata/gifts/sample.out", expected);
    checkout
}

/// The rest of the report's first line that starts with `label`.
fn after<'a>(ran: &'a Ran, label: &str) -> &'a str {
    let found = ran.stdout.lines().find_map(|line| line.trim_start().strip_prefix(label));
    found.unwrap_or_else(|| panic!("no {label:?} in:\n{}", ran.stdout)).trim()
}

/// The input, the expected output and the program's, from a report made in the project's root.
fn saved(ran: &Ran) -> [String; 3] {
    ["saved:  input", "expected ", "found "]
        .map(|label| std::fs::read_to_string(root().join(after(ran, label))).unwrap())
}

/// Runs the command that a report made in the project's root gives for repeating it.
fn repeated(ran: &Ran) -> Ran {
    let words = shlex::split(after(ran, "repeat: cargo judge")).unwrap();
    cargo_judge(&Vec::from_iter(words.iter().map(String::as_str)))
}
