//! Finds the problems, by looking.

use crate::files::{self, has_extension, name, stem};
use crate::text::Usage;
use crate::{Comparison, Facts, Stored, Tolerance, checkers};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

/// A folder in `testdata`, a binary in `src/bin`, or both under one name.
#[derive(Clone)]
pub struct Folder {
    pub name: String,
    /// The folder itself, which need not exist yet.
    pub data: PathBuf,
    /// The main file of its binary.
    pub source: Option<PathBuf>,
    pub facts: Facts,
    /// What is wrong with its `problem.toml`. It then has no facts.
    fault: Option<String>,
}

impl Folder {
    pub fn at(data: &Path, source: Option<PathBuf>) -> Folder {
        let (facts, fault) = match Facts::read(data) {
            Ok(facts) => (facts, None),
            Err(error) => (Facts::default(), Some(format!("{error:#}"))),
        };
        Folder { name: name(data), data: data.into(), source, facts, fault }
    }

    /// The problems in `root/testdata`, with no binaries.
    pub fn in_testdata(root: &Path) -> Result<Vec<Folder>> {
        let folders = files::entries(&root.join("testdata"))?.into_iter();
        Ok(folders.filter(|it| Folder::is_problem(it)).map(|it| Folder::at(&it, None)).collect())
    }

    /// The problems of the checkout at `root`.
    pub fn all(root: &Path) -> Result<Vec<Folder>> {
        let mut all = Folder::in_testdata(root)?;
        for path in files::entries(&root.join("src/bin"))? {
            let (name, main) =
                (stem(&path), if path.is_dir() { path.join("main.rs") } else { path });
            if main.is_file() && main.extension() == Some("rs".as_ref()) {
                match all.iter_mut().find(|folder| folder.name == name) {
                    Some(folder) => folder.source = Some(main),
                    None => all.push(Folder::at(&root.join("testdata").join(name), Some(main))),
                }
            }
        }
        Ok(all)
    }

    /// Whether `folder` has any part of a problem.
    pub fn is_problem(folder: &Path) -> bool {
        let is_part = |file: &PathBuf| {
            let stem = stem(file).to_lowercase();
            has_extension(file, "in") || ["problem", "task.en", "task.zh", "gen"].contains(&&*stem)
        };
        files::entries(folder).is_ok_and(|files| files.iter().any(is_part))
    }

    /// Fails if its facts could not be read.
    pub fn verify(&self) -> Result<()> {
        match &self.fault {
            Some(fault) => bail!(Usage(fault.clone())),
            None => Ok(()),
        }
    }

    /// Its stored cases, samples first.
    pub fn cases(&self) -> Result<Vec<Stored>> {
        self.verify()?;
        let mut cases = Stored::all(&files::entries(&self.data)?);
        cases.retain(|case| !case.is_blank());
        Ok(cases)
    }

    /// The files that belong to no case.
    pub fn others(&self) -> Result<Vec<PathBuf>> {
        let mut all = files::entries(&self.data)?;
        let cases = Stored::all(&all);
        all.retain(|file| {
            !cases.iter().any(|it| it.input == *file || it.answer.as_ref() == Some(file))
        });
        Ok(all)
    }

    /// Its `strong.rs`, if it has two searches.
    pub fn strong_search(&self) -> Option<PathBuf> {
        let main = self.source.as_ref().filter(|source| source.ends_with("main.rs"))?;
        let [classic, strong] = ["classic.rs", "strong.rs"].map(|it| main.with_file_name(it));
        (classic.is_file() && strong.is_file()).then_some(strong)
    }

    /// Whether the input of this name strains or defeats the classic search.
    pub fn is_beyond_classic(&self, input: &str) -> bool {
        self.facts.beyond_classic.iter().any(|name| name == input)
    }

    /// How an output in this `format` is compared: by the checker of its kit, or else within the
    /// `given` tolerance or its own, or else line by line.
    pub fn comparison(&self, format: &str, given: Option<Tolerance>) -> Comparison {
        match self.facts.kit.as_ref().and_then(|kit| checkers::find(kit, format)) {
            Some(checker) => Comparison::Checker(checker),
            None => given.or(self.facts.tolerance).map_or(Comparison::Lines, Comparison::Reals),
        }
    }
}
