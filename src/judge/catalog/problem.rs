//! A problem, with the cases that its folder stores.

use super::programs::Workshop;
use super::{Facts, Statement, Stored, files};
use crate::problems::{self, Kit};
use crate::process::parallel;
use crate::text::{self, Usage, tr};
use crate::toolchain::Language;
use anyhow::{Context, Result};
use itertools::Itertools;
use problem_folder::Folder;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// An input, and a right answer to it.
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

impl Case {
    pub fn new(name: &str, input: impl Into<Vec<u8>>, expected: impl Into<Vec<u8>>) -> Arc<Case> {
        Arc::new(Case { name: name.into(), input: input.into(), expected: expected.into() })
    }
}

/// A [`Folder`], and what has been read and built from it so far.
#[derive(Clone)]
pub struct Problem {
    folder: Folder,
    /// Whether it lies where the judge does not look, so that its name would not find it.
    pub(super) is_named_by_path: bool,
    pub(super) titles: [OnceLock<Option<String>>; 2],
    stored: OnceLock<Vec<Arc<Case>>>,
    pub(super) workshop: Arc<Workshop>,
}

impl std::ops::Deref for Problem {
    type Target = Folder;

    fn deref(&self) -> &Folder {
        &self.folder
    }
}

impl Problem {
    pub(super) fn new(folder: Folder, checkout: Option<&Path>) -> Problem {
        let workshop = Workshop::new(checkout).into();
        let (titles, stored) = Default::default();
        Problem { folder, is_named_by_path: false, titles, stored, workshop }
    }

    pub fn is_in_course(&self) -> bool {
        self.facts.lesson.is_some()
    }

    /// Its kit in each format, the main one first. Most problems of a user's have none.
    pub fn kits(&self) -> &'static [&'static Kit] {
        self.facts.kit.as_deref().map_or(&[], problems::formats)
    }

    /// The main file of its binary. The error says that it has none.
    pub fn binary(&self) -> Result<&Path> {
        let name = text::escaped(&self.name);
        let missing =
            tr!("{name} has no Rust solution in src/bin", "{name} 在 src/bin 里没有 Rust 程序");
        self.source.as_deref().context(Usage(missing))
    }

    /// Reads a case. One with no answer beside it is answered in the first format that allows it.
    pub(crate) fn case(&self, stored: &Stored) -> Result<Arc<Case>> {
        let mut formats = Statement::of(self).formats();
        if stored.answer.is_none() {
            let input = files::read(&stored.input)?;
            formats.sort_by_cached_key(|format| !format.allows(&input));
        }
        formats[0].case(stored)
    }

    /// Its stored cases, whatever their format.
    pub(crate) fn all_stored(&self) -> Result<Vec<Arc<Case>>> {
        if let Some(all) = self.stored.get() {
            return Ok(all.clone());
        }
        let all = parallel::map(self.cases()?, |it| self.case(&it)).into_iter().try_collect()?;
        Ok(self.stored.get_or_init(|| all).clone())
    }

    /// The stored case that `X`, `X.in` or `testdata/PROBLEM/X.in` names, unless another file lies at
    /// that path. It needs no checkout.
    pub(crate) fn stored_case(&self, typed: &Path) -> Result<Option<Stored>> {
        let is_named = |stored: &Stored| {
            if typed.is_file() {
                return typed.canonicalize().ok() == stored.input.canonicalize().ok();
            }
            let file = PathBuf::from(files::name(&stored.input));
            typed == Path::new(&stored.name)
                || typed == file
                || typed.ends_with(Path::new("testdata").join(&self.name).join(file))
        };
        Ok(self.cases()?.into_iter().find(is_named))
    }

    /// Names what looks like a case and is not run, which would otherwise seem to have passed.
    pub(crate) fn warn_of_unread(&self) -> Result<()> {
        let is_known = |file: &PathBuf| {
            Language::of(file).is_some()
                || ["md", "h", "exe"].iter().any(|it| files::has_extension(file, it))
                || Facts::FILES.iter().any(|it| file.ends_with(it))
        };
        let unread = self.others()?.into_iter().filter(|file| !is_known(file));
        let names = unread.map(|path| text::path(&path)).join(", ");
        if !names.is_empty() {
            let note = tr!(
                "note: not run, as a case is NAME.in beside NAME.out or NAME.ans: {names}",
                "注意：测试点须由 NAME.in 和 NAME.out（或 NAME.ans）组成，以下文件没有用到：{names}"
            );
            eprintln!("{note}");
        }
        Ok(())
    }
}
