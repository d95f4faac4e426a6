//! A solution's files, and builds of copies of them.

use super::cut::Cut;
use crate::catalog::{Problem, Project};
use crate::process::{Program, Scratch};
use crate::text::{self, Usage};
use crate::toolchain::rustc::Rustc;
use crate::toolchain::{CompileError, cargo};
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// A cut, and the file that it is in.
pub type Placed<'a> = (&'a Path, Cut);

pub struct Sources<'a> {
    problem: &'a Problem,
    root: &'a Path,
    flags: Vec<OsString>,
    files: Vec<PathBuf>,
}

impl<'a> Sources<'a> {
    /// Asks rustc which files it reads, so `#[path]` and `include!` need no thought here.
    pub fn of(project: &'a Project, problem: &'a Problem) -> Result<Sources<'a>> {
        // What only a deleted statement used is now unused, which a solution may deny.
        let flags =
            [cargo::extern_flags(&project.root)?, vec!["--cap-lints=allow".into()]].concat();
        let rustc = Rustc::new(Scratch::new()?.into(), flags)?;
        let listed = rustc.run(&problem.source, "2024", &["--emit=dep-info"])?.program;
        listed
            .map_err(|CompileError(said)| anyhow!("it does not build:\n{}", text::start(&said)))?;
        let rules = fs::read_to_string(rustc.scratch.path().join("main.d"))?;
        let files = rules.lines().filter_map(|rule| rule.strip_suffix(':'));
        let files = files.map(|file| file.replace("\\ ", " ").into()).collect();
        Ok(Sources { problem, root: &project.root, flags: rustc.flags, files })
    }

    /// Those of a strong search are left out, since it is the classic one that runs.
    pub fn cuts(&self) -> Result<Vec<Placed<'_>>> {
        let strong = self.problem.strong_search().map(|file| file.with_extension(""));
        let mut cuts = Vec::new();
        for file in self.files.iter().filter(|file| file.extension() == Some("rs".as_ref())) {
            if strong.as_ref().is_some_and(|strong| file.with_extension("").starts_with(strong)) {
                continue;
            }
            let shown = text::path(file);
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
        if let Some((file, cut)) = deleted {
            fs::write(copy_of(file), cut.deleted_from(&text_of(file)?))?;
        }
        let short_paths = format!("--remap-path-prefix={}=", copy_of(self.root).display());
        let built = rustc.run(&copy_of(&self.problem.source), "2024", &[&short_paths])?.program;
        let flag = self.problem.strong_search().map(|_| "--classic");
        Ok(built.map(|program| program.with_arguments(flag)))
    }
}

fn text_of(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file:?}"))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
