//! A solution's files, and builds of copies of them.

use super::mark::KINDS;
use super::{Acting, Mark, Recording, Role, Twin};
use crate::catalog::{Problem, Project, files::read_text};
use crate::engine::Judged;
use crate::problems::{drawing::Cut, drawing::Trace};
use crate::process::{Program, Scratch};
use crate::text::{self, Locale, Usage, tr};
use crate::toolchain::rustc::Rustc;
use crate::toolchain::{CompileError, cargo};
use anyhow::{Result, anyhow, ensure};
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
        let files = files.map(|file| file.replace("\\ ", " ").into()).collect();
        let sources = Sources {
            problem,
            main,
            root: &project.root,
            flags: rustc.flags,
            files,
            marks: Vec::new(),
        };
        Ok(Sources { marks: sources.marks()?, ..sources })
    }

    /// The marks of a strong search are left out, since it is the classic one that runs.
    fn marks(&self) -> Result<Vec<Mark>> {
        let strong = self.problem.strong_search().map(|file| file.with_extension(""));
        let mut marks = Vec::new();
        for file in self.files.iter().filter(|file| file.extension() == Some("rs".as_ref())) {
            if strong.as_ref().is_some_and(|strong| file.with_extension("").starts_with(strong)) {
                continue;
            }
            let (shown, mut doubts) = (text::path(file), Vec::new());
            let found = Mark::all_in(file, &read_text(file)?, &mut doubts);
            doubts.iter().for_each(|doubt| {
                eprintln!("{}", tr!("note: {shown}, {doubt}", "注意：{shown}，{doubt}"))
            });
            let mut found = found
                .map_err(|error| anyhow!(Usage(tr!("{shown}, {error:#}", "{shown}，{error:#}"))))?;
            found.retain(|mark| self.is_ours() || !matches!(mark.role, Role::Note { .. }));
            let advice = tr!(
                "to use the marks in {shown}, name it by a plain relative path",
                "要使用 {shown} 中的标记，请用普通的相对路径引用它"
            );
            ensure!(found.is_empty() || self.is_copied(file), Usage(advice));
            marks.extend(found);
        }
        Ok(marks)
    }

    fn is_ours(&self) -> bool {
        self.problem.is_in_course()
    }

    /// The cuts in the reader's language. A reason stays as it is written, unless it has a twin in
    /// the course's C++. The reason of a user's own cut is followed by its place.
    pub fn cuts(&self) -> Vec<Cut> {
        let cpp = self.problem.data.join("std.cpp");
        let cpp = read_text(&cpp).ok().filter(|_| Locale::current() == Locale::Zh);
        let twins = Twin::all_in(&cpp.unwrap_or_default());
        let cut = |(index, mark): (usize, &Mark)| {
            let Role::Cut { kind, reason, .. } = &mark.role else { return None };
            let alike = |marks: &[Mark]| marks.iter().filter(|it| it.kind() == Some(kind)).count();
            let mut name = KINDS.into_iter().find(|words| words.0 == *kind)?.to_string();
            if alike(&self.marks) > 1 {
                name += &format!(" {}", alike(&self.marks[..=index]));
            }
            let twin = twins.iter().find(|twin| twin.english == format!("Cut, {kind}: {reason}"));
            let reason = match twin.and_then(|twin| twin.chinese.split_once('：')) {
                Some((_, chinese)) => chinese.into(),
                None if self.is_ours() => reason.clone(),
                None => format!("{reason} ({})", self.place(mark)),
            };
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
