//! A solution's files, and builds of copies of them.

use super::{Acting, Cut, Mark, Recording, Role, Trace, Twin};
use crate::catalog::{Problem, Project, files::read_text};
use crate::engine::Judged;
use crate::process::{Program, Scratch};
use crate::text::{self, Locale, Usage, tr};
use crate::toolchain::rustc::Rustc;
use crate::toolchain::{CompileError, cargo};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

pub struct Sources<'a> {
    problem: &'a Problem,
    /// The main file of its binary.
    main: &'a Path,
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
        let main = problem.binary()?;
        rustc.run(main, "2024", &["--emit=dep-info"])?.program?;
        let rules = fs::read_to_string(rustc.scratch.path().join("main.d"))?;
        let files = rules.lines().filter_map(|rule| rule.strip_suffix(':'));
        let files = files.map(|file| file.replace("\\ ", " ").into()).collect_vec();
        let (marks, root) = (Mark::of_search(problem, &files)?, &project.root);
        let sources = Sources { problem, main, root, flags: rustc.flags, files, marks };
        if let Some(mark) = sources.marks.iter().find(|mark| !sources.is_copied(&mark.file)) {
            let file = text::path(&mark.file);
            bail!(Usage(tr!(
                "to use the marks in {file}, name it by a plain relative path",
                "要使用 {file} 中的标记，请用普通的相对路径引用它"
            )));
        }
        Ok(sources)
    }

    /// The cuts in the reader's language. The reason of a user's own cut is followed by its place.
    pub fn cuts(&self) -> Vec<Cut> {
        let twins =
            Twin::all_in(&read_text(&self.problem.data.join("std.cpp")).unwrap_or_default());
        let cut = |(index, mark): (usize, &Mark)| {
            let wording = mark.wording(mark.twin(&self.marks, &twins), Locale::current())?;
            let [mut name, mut reason] = wording.map(String::from);
            let alike = |marks: &[Mark]| marks.iter().filter(|it| it.kind() == mark.kind()).count();
            if alike(&self.marks) > 1 {
                name += &format!(" {}", alike(&self.marks[..=index]));
            }
            if !self.problem.is_in_course() {
                reason += &format!(" ({})", self.place(mark));
            }
            Some(Cut { mark: index, name, reason, count: 0 })
        };
        self.marks.iter().enumerate().filter_map(cut).collect()
    }

    /// Takes the recorder's lines out of what a copy wrote to stderr.
    pub fn take_trace(&self, judged: &mut Judged) -> Trace {
        let stderr = String::from_utf8_lossy(&judged.run.stderr);
        let trace =
            Trace::read(stderr.lines().filter_map(|it| it.strip_prefix('\x01')), self.cuts());
        judged.run.stderr = stderr.lines().filter(|it| !it.starts_with('\x01')).join("\n").into();
        trace
    }

    /// What the visits record, as it is written, or `None` if no visit is marked.
    pub fn state(&self) -> Option<String> {
        let states = self.marks.iter().filter_map(|mark| match &mark.role {
            Role::Visit { state } => Some(format!("`{state}`")),
            _ => None,
        });
        states.unique().reduce(|all, state| tr!("{all} or {state}", "{all} 或 {state}"))
    }

    /// Where a mark stands, as `file:line`.
    pub fn place(&self, mark: &Mark) -> String {
        format!("{}:{}", text::path(self.name(&mark.file)), mark.line)
    }

    /// The path from the folder of the main file.
    fn name<'p>(&self, file: &'p Path) -> &'p Path {
        file.strip_prefix(self.main.with_file_name("")).unwrap_or(file)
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
        for file in self.marks.iter().map(|mark| &*mark.file).chain([self.main]).unique() {
            let source = &read_text(file)?;
            let mut text = Acting { file, source, marks: &self.marks, deleted, recording }.text();
            text.extend((file == self.main).then(|| recording.recorder()));
            fs::write(copy_of(file), text)?;
        }
        let short_paths = format!("--remap-path-prefix={}=", copy_of(self.root).display());
        let built = rustc.run(&copy_of(self.main), "2024", &[&short_paths])?.program;
        let flag = self.problem.strong_search().map(|_| "--classic");
        Ok(built.map(|program| program.with_arguments(flag)))
    }
}
