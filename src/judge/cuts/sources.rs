//! A solution's files, and builds of copies of them.

use super::cut::Cut;
use crate::bundle::extern_flags;
use crate::languages::CompileError;
use crate::project::{Problem, Project};
use crate::report;
use crate::run::{Program, Scratch};
use crate::usage::Usage;
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

/// A cut, and the file that it is in.
pub type Placed<'a> = (&'a Path, Cut);

pub struct Sources<'a> {
    problem: &'a Problem,
    root: &'a Path,
    crate_flags: Vec<OsString>,
    files: Vec<PathBuf>,
}

impl<'a> Sources<'a> {
    /// Asks rustc which files it reads, so `#[path]` and `include!` need no thought here.
    pub fn of(project: &'a Project, problem: &'a Problem) -> Result<Sources<'a>> {
        let crate_flags = extern_flags(&project.root)?;
        let mut sources = Sources { problem, root: &project.root, crate_flags, files: Vec::new() };
        let listed = sources.rustc(&problem.source).arg("--emit=dep-info=-").output();
        let listed = listed.context("cannot run rustc")?;
        let errors = String::from_utf8_lossy(&listed.stderr);
        ensure!(listed.status.success(), "it does not build:\n{}", report::start(&errors));
        let rules = String::from_utf8_lossy(&listed.stdout);
        let files = rules.lines().filter_map(|rule| rule.strip_suffix(':'));
        sources.files = files.map(|file| file.replace("\\ ", " ").into()).collect();
        Ok(sources)
    }

    /// Those of a strong search are left out, since it is the classic one that runs.
    pub fn cuts(&self) -> Result<Vec<Placed<'_>>> {
        let strong = self.problem.strong_search().map(|file| file.with_extension(""));
        let mut cuts = Vec::new();
        for file in self.files.iter().filter(|file| file.extension() == Some("rs".as_ref())) {
            if strong.as_ref().is_some_and(|strong| file.with_extension("").starts_with(strong)) {
                continue;
            }
            let shown = report::path(file);
            let found = Cut::all_in(&text_of(file)?);
            let found = found.map_err(|error| anyhow!(Usage(format!("{shown}, {error:#}"))))?;
            let advice = format!("to delete the cuts in {shown}, name it by a plain relative path");
            ensure!(found.is_empty() || self.is_copied(file), Usage(advice));
            cuts.extend(found.into_iter().map(|cut| (file.as_path(), cut)));
        }
        Ok(cuts)
    }

    /// The path from the folder of the main file.
    pub fn name<'p>(&self, file: &'p Path) -> &'p Path {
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
    pub fn build(&self, deleted: Option<&Placed>) -> Result<Result<Program, CompileError>> {
        let scratch = Arc::new(Scratch::new()?);
        let copy_of = |file: &Path| {
            let is_relative =
                |part: &Component| !matches!(part, Component::Prefix(_) | Component::RootDir);
            scratch.path().join(PathBuf::from_iter(file.components().filter(is_relative)))
        };
        for file in self.files.iter().filter(|file| self.is_copied(file)) {
            fs::create_dir_all(copy_of(&file.with_file_name("")))?;
            fs::write(copy_of(file), fs::read(file)?)?;
        }
        if let Some((file, cut)) = deleted {
            fs::write(copy_of(file), cut.deleted_from(&text_of(file)?))?;
        }
        let executable = scratch.path().join(".program.exe");
        let mut rustc = self.rustc(&copy_of(&self.problem.source));
        rustc.arg(format!("--remap-path-prefix={}=", copy_of(self.root).display()));
        rustc.args(["-Copt-level=3", "--error-format=short", "-o"]).arg(&executable);
        let built = rustc.output().context("cannot run rustc")?;
        if !built.status.success() {
            return Ok(Err(CompileError(String::from_utf8_lossy(&built.stderr).into())));
        }
        let flag = self.problem.strong_search().map(|_| "--classic");
        Ok(Ok(Program::at(executable).with_arguments(flag).in_folder(scratch)))
    }

    fn rustc(&self, main: &Path) -> Command {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        // What only a deleted statement used is now unused, which a solution may deny.
        rustc.args(["--edition=2024", "--crate-name=solution", "--cap-lints=allow"]);
        rustc.args(&self.crate_flags).arg(main).current_dir(self.root);
        rustc
    }
}

fn text_of(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file:?}"))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
