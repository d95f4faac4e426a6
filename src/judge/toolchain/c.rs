//! C and C++.

use super::tool::Tool;
use super::{Compiled, Language, Profile, Source};
use crate::process::Program;

/// Judges let one choose. A program for an old judge may call `gets`, or name a global `size`.
const OTHER_STANDARDS: [&str; 2] = ["-std=gnu++20", "-std=gnu++11"];

const SANITIZERS: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

pub fn build(source: &Source, language: Language) -> Compiled {
    let (tool, name, usual, others) = match language {
        Language::C => (Tool::named_by("CC", &["gcc"])?, "c", "-std=gnu11", &[][..]),
        _ => (Tool::named_by("CXX", &["g++"])?, "c++", "-std=gnu++17", &OTHER_STANDARDS[..]),
    };
    let executable = source.executable();
    let command = match source.profile {
        Profile::Judged => tool.program().with_arguments((!tool.has_flag("-O")).then_some("-O2")),
        Profile::Checked => tool.program().with_arguments(SANITIZERS),
    };
    let command = command
        .with_arguments(["-DONLINE_JUDGE", "-w", "-x", name])
        .with_argument(&source.path)
        .with_arguments(["-lm", "-o"])
        .with_argument(&executable)
        .with_arguments(source.stack_flag())
        // MinGW's own libraries are often not where Windows looks for them.
        .with_arguments(cfg!(windows).then_some("-static"));

    let compile =
        |standard| tool.compile(command.clone().with_arguments(standard), &source.scratch);
    let is_open = !tool.has_flag("-std");
    let mut compiled = compile(is_open.then_some(usual))?;
    for &standard in others {
        if is_open && compiled.as_ref().is_err_and(|error| error.0.contains("error")) {
            compiled = compile(Some(standard))?.or(compiled);
        }
    }
    Ok(compiled.map(|_| match source.profile {
        Profile::Judged => Program::at(executable),
        Profile::Checked => Program::at(executable)
            .with_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
            .with_variable("UBSAN_OPTIONS", "print_stacktrace=1"),
    }))
}
