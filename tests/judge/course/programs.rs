//! Each C++ program is accepted, and has the marks of the classic search in Rust.

use super::{cpp_file, problems};
use crate::common::{Tool, Trial, is_left_out, judge, needing, read, run, trial};
use itertools::Itertools;
use judge::{Locale, Mark, Role, Twin};
use std::path::Path;

/// A classic search runs out of time on some challenges, so a longer limit would only be waited
/// out. This is CPU time, and ten times what most statements allow.
const TIME_LIMIT: &str = "--timeout=10";

pub fn all() -> Vec<Trial> {
    let mut all = Vec::new();
    for (problem, rust) in problems() {
        let (name, cpp) = (format!("course::programs::{problem}"), cpp_file(&problem));
        let is_left_out = is_left_out(&problem);
        let twins = format!("{name}::each_mark_has_its_twin");
        all.push(trial(twins, move || each_mark_has_its_twin(&rust, &cpp)));
        let accepted = trial(format!("{name}::is_accepted"), move || is_accepted(&problem));
        all.push(match is_left_out {
            true => accepted.with_ignored_flag(true),
            false => needing(Tool::Cpp, accepted),
        });
    }
    all
}

fn is_accepted(problem: &str) {
    run(judge(&["check", problem, TIME_LIMIT]).arg(cpp_file(problem)), "").says(0, &["\nAC "]);
}

/// The marks in a solution's main file, and in its classic search if that has a file of its own.
fn marks(main: &Path) -> Vec<Mark> {
    let classic = Some(main.with_file_name("classic.rs")).filter(|file| file.exists());
    let files = classic.into_iter().chain([main.to_owned()]);
    files.flat_map(|file| Mark::all_in(&file, &read(&file)).unwrap()).collect()
}

fn each_mark_has_its_twin(rust: &Path, cpp: &Path) {
    let (marks, twins) = (marks(rust), Twin::all_in(&read(cpp)));
    assert!(marks.iter().any(|mark| mark.word() == "Visit"), "{rust:?} has no `// Visit`");
    for word in ["Cut", "Visit", "Push", "Found", "Undo", "Show"] {
        let marks = marks.iter().filter(|mark| mark.word() == word).collect_vec();
        let twins = twins.iter().filter(|twin| twin.word == word).collect_vec();
        assert_eq!(marks.len(), twins.len(), "the `// {word}` comments of {rust:?} and {cpp:?}");
        for (mark, twin @ Twin { english, chinese, .. }) in marks.into_iter().zip(twins) {
            assert!(!chinese.is_ascii(), "{cpp:?} has no Chinese for `{english}`");
            let Role::Cut { kind, reason, .. } = &mark.role else { continue };
            assert_eq!(*english, format!("Cut, {kind}: {reason}"), "in {cpp:?}");
            let [label, reason] = mark.wording(Some(twin), Locale::Zh).unwrap();
            let is_sentence = *chinese == format!("{label}：{reason}") && reason.ends_with('。');
            assert!(is_sentence, "{cpp:?} has `{chinese}`, and not `{label}：理由。`");
        }
    }
}
