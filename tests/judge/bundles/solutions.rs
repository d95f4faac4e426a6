//! Each search of the project's own problems, pasted, is short and passes its golden files.

use super::with_program;
use crate::common::{Trial, is_everything, is_left_out, judge, root, run, trial};
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, PartialEq)]
enum Search {
    Classic,
    Strong,
}

struct Paste {
    problem: String,
    source: PathBuf,
    search: Search,
    text: OnceLock<String>,
}

impl Paste {
    fn text(&self) -> &str {
        self.text.get_or_init(|| {
            let flag = (self.search == Search::Classic).then_some("--classic");
            let ran = run(judge(&["bundle", &self.problem]).args(flag), "");
            assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
            ran.success()
        })
    }

    fn is_short_and_plain(&self) {
        let (text, is_classic) = (self.text(), self.search == Search::Classic);
        assert!(text.len() <= if is_classic { 15_000 } else { 32_000 }, "{} bytes", text.len());
        let source = fs::read_to_string(&self.source).unwrap();
        let header = source.lines().take_while(|line| line.starts_with("//!"));
        assert!(header.zip(text.lines()).all(|(a, b)| a == b), "the header must come first");
        let other = if is_classic { "mod strong" } else { "mod classic {" };
        for absent in [other, "allow(unused", "allow(dead", "flags::", "env::args", "__stdin"] {
            assert!(!text.contains(absent), "{absent}");
        }
        for recording in ["// Visit:", "// Given:", "// Push:", "// Found:", "// Without it:"] {
            assert!(!text.contains(recording), "{recording}");
        }
        assert!(!text.contains("the strong one"), "a paste has only one search");
    }

    fn passes_its_golden_files(&self) {
        let data = root().join("testdata").join(&self.problem);
        let mut stored = crate::common::stored(&self.problem);
        if self.search == Search::Classic {
            let beyond = &crate::common::problem(&self.problem).facts.beyond_classic;
            stored.retain(|case| !beyond.contains(&case.name));
        }
        with_program(self.text(), &["-Dwarnings", "-Funsafe-code"], |program| {
            for case in &stored {
                let output = run(&mut Command::new(program), &case.input).success();
                let verdict =
                    crate::common::verdict(&data, &case.input, &case.expected, output.as_bytes());
                assert_eq!(verdict, Ok(()), "{}", case.name);
            }
        });
    }
}

pub fn all() -> Vec<Trial> {
    let (mut trials, mut classics) = (Vec::new(), Vec::new());
    for problem in crate::common::project().course() {
        let (problem, source) = (problem.name.clone(), problem.binary().unwrap().to_owned());
        let has_two = source.with_file_name("classic.rs").exists();
        let strong = has_two.then_some((Search::Strong, "strong"));
        for (search, label) in [(Search::Classic, "classic")].into_iter().chain(strong) {
            let name = format!("{problem}::bundle::{label}");
            let (problem, source) = (problem.clone(), source.clone());
            let paste = Arc::new(Paste { problem, source, search, text: OnceLock::new() });
            classics.extend((search == Search::Classic).then(|| paste.clone()));
            let is_left_out = is_left_out(&paste.problem);
            let test = trial(name, move || {
                paste.passes_its_golden_files();
                paste.is_short_and_plain();
            });
            trials.push(test.with_ignored_flag(is_left_out));
        }
    }
    let median = trial("bundles::median_size", move || {
        let sizes = classics.iter().map(|paste| paste.text().len()).sorted().collect_vec();
        let median = (sizes[(sizes.len() - 1) / 2] + sizes[sizes.len() / 2]) / 2;
        assert!(median <= 11_000, "{median} bytes, of {sizes:?}");
    });
    trials.push(median.with_ignored_flag(!is_everything()));
    trials
}
