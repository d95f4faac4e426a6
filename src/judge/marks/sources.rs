//! A solution's files, and builds of copies of them.

use super::{Mark, Role};
use crate::catalog::{Problem, Project};
use crate::engine::Judged;
use crate::problems::drawing::Trace;
use crate::process::{Program, Scratch};
use crate::text::{self, Usage};
use crate::toolchain::rustc::Rustc;
use crate::toolchain::{CompileError, cargo};
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// What a copy makes of the `// Visit` comments.
#[derive(Clone, Copy, PartialEq)]
pub enum Recording {
    Off,
    Count,
    Draw,
}

/// Takes the recorder's lines out of what a copy wrote to stderr.
pub fn take_trace(judged: &mut Judged) -> Trace {
    let (mut trace, stderr) = (Trace::default(), String::from_utf8_lossy(&judged.run.stderr));
    stderr.lines().filter_map(|line| line.strip_prefix('\x01')).for_each(|line| trace.read(line));
    judged.run.stderr = stderr.lines().filter(|line| !line.starts_with('\x01')).join("\n").into();
    trace
}

pub struct Sources<'a> {
    problem: &'a Problem,
    root: &'a Path,
    flags: Vec<OsString>,
    files: Vec<PathBuf>,
    pub marks: Vec<Mark>,
}

impl<'a> Sources<'a> {
    /// Asks rustc which files it reads, so `#[path]` and `include!` need no thought here.
    pub fn of(project: &'a Project, problem: &'a Problem) -> Result<Sources<'a>> {
        // What only a deleted statement used is now unused, which a solution may deny.
        let flags =
            [cargo::extern_flags(project.checkout()?)?, vec!["--cap-lints=allow".into()]].concat();
        let rustc = Rustc::new(Scratch::new()?.into(), flags)?;
        rustc.run(&problem.source, "2024", &["--emit=dep-info"])?.program?;
        let rules = fs::read_to_string(rustc.scratch.path().join("main.d"))?;
        let files = rules.lines().filter_map(|rule| rule.strip_suffix(':'));
        let files = files.map(|file| file.replace("\\ ", " ").into()).collect();
        let sources =
            Sources { problem, root: &project.root, flags: rustc.flags, files, marks: Vec::new() };
        Ok(Sources { marks: sources.marks()?, ..sources })
    }

    /// Those of a strong search are left out, since it is the classic one that runs.
    fn marks(&self) -> Result<Vec<Mark>> {
        let strong = self.problem.strong_search().map(|file| file.with_extension(""));
        let mut marks = Vec::new();
        for file in self.files.iter().filter(|file| file.extension() == Some("rs".as_ref())) {
            if strong.as_ref().is_some_and(|strong| file.with_extension("").starts_with(strong)) {
                continue;
            }
            let (shown, mut doubts) = (text::path(file), Vec::new());
            let found = Mark::all_in(file, &text_of(file)?, &mut doubts);
            doubts.iter().for_each(|doubt| eprintln!("note: {shown}, {doubt}"));
            let found = found.map_err(|error| anyhow!(Usage(format!("{shown}, {error:#}"))))?;
            let advice = format!("to use the marks in {shown}, name it by a plain relative path");
            ensure!(found.is_empty() || self.is_copied(file), Usage(advice));
            marks.extend(found);
        }
        Ok(marks)
    }

    pub fn has_visits(&self) -> bool {
        self.marks.iter().any(|mark| mark.kind().is_none())
    }

    /// `file:line`.
    pub fn place(&self, mark: &Mark) -> String {
        format!("{}:{}", text::path(self.name(&mark.file)), mark.line)
    }

    /// The path from the folder of the main file.
    fn name<'p>(&self, file: &'p Path) -> &'p Path {
        file.strip_prefix(self.problem.source.with_file_name("")).unwrap_or(file)
    }

    /// An absolute path leads to the real file even from a copy, and too many `..` lead out of it.
    fn is_copied(&self, file: &Path) -> bool {
        let step = |depth: usize, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::ParentDir => depth.checked_sub(1),
            _ => Some(depth),
        };
        self.name(file).is_relative() && file.components().try_fold(0, step).is_some()
    }

    /// Builds a copy, in which the files lie to one another as the real ones do.
    pub fn build(
        &self,
        deleted: Option<&Mark>,
        recording: Recording,
    ) -> Result<Result<Program, CompileError>> {
        let rustc = Rustc::new(Scratch::new()?.into(), self.flags.clone())?;
        let copy_of = |file: &Path| {
            let is_relative =
                |part: &Component| !matches!(part, Component::Prefix(_) | Component::RootDir);
            rustc.scratch.path().join(PathBuf::from_iter(file.components().filter(is_relative)))
        };
        for file in self.files.iter().filter(|file| self.is_copied(file)) {
            fs::create_dir_all(copy_of(&file.with_file_name("")))?;
            fs::write(copy_of(file), fs::read(file)?)?;
        }
        for file in self.marks.iter().map(|mark| &mark.file).chain([&self.problem.source]).unique()
        {
            fs::write(copy_of(file), self.changed(file, deleted, recording)?)?;
        }
        let short_paths = format!("--remap-path-prefix={}=", copy_of(self.root).display());
        let built = rustc.run(&copy_of(&self.problem.source), "2024", &[&short_paths])?.program;
        let flag = self.problem.strong_search().map(|_| "--classic");
        Ok(built.map(|program| program.with_arguments(flag)))
    }

    /// Every line keeps its number.
    fn changed(&self, file: &Path, deleted: Option<&Mark>, recording: Recording) -> Result<String> {
        let (mut text, mut edits) = (text_of(file)?, Vec::new());
        let gone = deleted.filter(|mark| mark.file == file).map_or(0..0, |mark| mark.place.clone());
        edits.push((gone.clone(), text[gone.clone()].matches('\n').collect()));
        for mark in
            self.marks.iter().filter(|it| it.file == file && !gone.contains(&it.place.start))
        {
            let (start, end) = (mark.place.start, mark.place.end);
            let jumps =
                ["return", "continue", "break"].iter().any(|it| text[start..end].contains(it));
            match &mark.role {
                Role::Visit { state } if recording != Recording::Off => {
                    let print = format!("|out| write!(out, \"{{:?}}\", {state})");
                    edits.push((
                        start..end,
                        format!("let _visit = crate::__recorder::visit(&{print});"),
                    ));
                }
                Role::Cut { kind, .. } if recording == Recording::Draw && jumps => {
                    let name = format!("{kind}, line {}", mark.line);
                    edits.push((
                        start..start,
                        format!("let __cut = crate::__recorder::Cut({name:?});"),
                    ));
                    edits.push((end..end, "; ::std::mem::forget(__cut);".into()));
                }
                _ => {}
            }
        }
        for (place, new) in edits.into_iter().sorted_by_key(|edit| edit.0.start).rev() {
            text.replace_range(place, &new);
        }
        if file == self.problem.source {
            let (recorder, is_drawn) = (include_str!("recorder.rs"), recording == Recording::Draw);
            text +=
                &format!("\nmod __recorder {{\n{recorder}const IS_DRAWN: bool = {is_drawn};\n}}\n");
        }
        Ok(text)
    }
}

fn text_of(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file:?}"))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
