//! A run in a fresh folder of its own, for a program that is confined or that may use files.

use super::confinement::Confinement;
use super::{Limits, MOST_OUTPUT, Program, Run, Scratch, supervisor};
use crate::text::{Usage, tr};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::fs::{self, DirEntry, File};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// The most bytes in all the files of a run. It leaves room for a log, which judges do not limit.
const MOST_IN_FILES: u64 = 8 * MOST_OUTPUT;

/// What holds in the folder of each run.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rules {
    /// The NAME of `NAME.in` and `NAME.out`.
    files: Option<String>,
    /// Whether the standard streams count for nothing.
    demands_files: bool,
    pub is_confined: bool,
    /// It stays in the judge, which starts the supervisors.
    #[serde(skip)]
    pub confinement: Option<Arc<Confinement>>,
}

impl Program {
    /// Each run finds its input in `NAME.in` as well as on stdin. Its output is `NAME.out` if it
    /// makes that file, and otherwise its stdout.
    pub fn with_files(mut self, name: &str) -> Program {
        (self.rules.files, self.rules.demands_files) = (Some(name.into()), false);
        self
    }

    /// As in an exam, the input is only in `NAME.in`, and only `NAME.out` is the output.
    pub fn with_only_files(mut self, name: &str) -> Program {
        (self.rules.files, self.rules.demands_files) = (Some(name.into()), true);
        self
    }

    /// From now on each run may write only in its own folder, which does not hold the program.
    /// The error is a [`Usage`] where the system has no means to see to that.
    pub fn confine(&mut self) -> Result<()> {
        self.rules.confinement = Some(Confinement::new()?.into());
        self.rules.is_confined = true;
        Ok(())
    }

    /// With the files and the confinement of `other`.
    pub(crate) fn under_the_rules_of(self, other: &Program) -> Program {
        Program { rules: other.rules.clone(), ..self }
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.rules.is_confined
    }

    /// In a supervisor, the folder that was made for this one run.
    pub(super) fn room(&self) -> Option<&Path> {
        self.folder.as_deref().filter(|_| self.rules.need_a_room()).map(Path::new)
    }

    /// Whether the run has written too much to its output file, or to all of its files.
    pub(super) fn has_flooded_its_room(&self) -> bool {
        self.room().is_some_and(|room| {
            let output = self.rules.file("out").map_or(0, |name| bytes_in(&room.join(name)));
            output > MOST_OUTPUT || bytes_in(room) > MOST_IN_FILES
        })
    }
}

impl Rules {
    pub fn need_a_room(&self) -> bool {
        self.is_confined || self.files.is_some()
    }

    fn file(&self, extension: &str) -> Option<String> {
        self.files.as_ref().map(|name| format!("{name}.{extension}"))
    }
}

pub fn run(program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
    let rules = &program.rules;
    let room = rules.confinement.as_ref().map_or_else(Scratch::new, |it| it.folder_for_a_run())?;
    let (input_file, output_file) = (rules.file("in"), rules.file("out"));
    if let Some(name) = &input_file {
        ensure!(
            Path::new(name).file_name() == Some(name.as_ref()),
            Usage(tr!("{name:?} is no plain name of a file", "{name:?} 不是单纯的文件名"))
        );
        fs::write(room.path().join(name), input)?;
    }
    let moved = program.clone().working_in(Some(room.path()));
    let moved = ["TMPDIR", "TMP", "TEMP"]
        .iter()
        .fold(moved, |it, name| it.with_variable(name, room.path()));
    let mut run = supervisor::run(&moved, if rules.demands_files { &[] } else { input }, limits)?;
    if rules.demands_files {
        run.stdout.clear();
    }
    // The names are compared here, so that their letter case counts on every system.
    for entry in entries(room.path()) {
        let name = entry.file_name().to_string_lossy().into_owned();
        // A link or a named pipe is no file, and so is never opened.
        if Some(&name) == output_file.as_ref() && entry.file_type()?.is_file() {
            (run.stdout, run.is_from_file) = (Vec::new(), true);
            // A file that the program has made unreadable counts as empty.
            if let Ok(file) = File::open(entry.path()) {
                file.take(MOST_OUTPUT + 1).read_to_end(&mut run.stdout)?;
            }
        } else if Some(&name) != input_file.as_ref() {
            run.other_files.push(name);
        }
    }
    run.other_files.sort();
    Ok(run)
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// The size of a file, or of all that is in a folder. No link is followed.
fn bytes_in(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(it) if it.is_dir() => {
            entries(path).map(|it| bytes_in(&it.path())).fold(0, u64::saturating_add)
        }
        other => other.map_or(0, |it| it.len()),
    }
}
