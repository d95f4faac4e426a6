//! Writing the site's files, in place of an earlier site and of nothing else.

use crate::File;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::{DirEntry, WalkDir};

/// The file that lists what was written.
const LIST: &str = ".cargo-site";
/// The folder where new files wait until all of them are written.
const WAITING: &str = ".cargo-site-new";
/// The folders that belong to the reader: programs, a teacher's problems, and failing inputs.
const THEIRS: [&str; 3] = ["my", "testdata", "failures"];

/// What `folder` holds of a site, each folder after its contents. Anything else in it is an error,
/// apart from the reader's folders.
pub fn own_files(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    let listed = list.lines().chain([LIST]).map(Path::new).collect_vec();
    let mut own = Vec::new();
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    let is_apart = |entry: &DirEntry| {
        let mut names = THEIRS.iter().chain([&WAITING]);
        entry.depth() == 1 && names.any(|name| entry.file_name().eq_ignore_ascii_case(name))
    };
    for entry in entries.filter_entry(|entry| !is_apart(entry)) {
        let entry = entry?;
        let (path, kind) = (entry.path().strip_prefix(folder)?, entry.file_type());
        let holds_listed = || listed.iter().any(|file| file.starts_with(path));
        ensure!(
            kind.is_file() && listed.contains(&path) || kind.is_dir() && holds_listed(),
            "{} holds {}, which `cargo site` did not write. Name a new or an empty folder",
            folder.display(),
            path.display()
        );
        own.push(path.to_owned());
    }
    own.reverse();
    Ok(own)
}

/// Makes `folder` hold these `files` of a site. If one cannot be written, the earlier site stays whole.
pub fn replace(folder: &Path, files: &[File]) -> Result<()> {
    let old = own_files(folder)?;
    let waiting = folder.join(WAITING);
    // A run that was interrupted may have left this folder behind.
    let _ = fs::remove_dir_all(&waiting);
    let written = files
        .iter()
        .try_for_each(|(path, bytes)| create(&waiting.join(path), bytes))
        .and_then(|()| move_in(folder, &old, files));
    let _ = fs::remove_dir_all(&waiting);
    written.with_context(|| format!("cannot write in {}", folder.display()))
}

fn create(file: &Path, bytes: &[u8]) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    if file.ends_with("judge") {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options.write(true).create_new(true).open(file)?.write_all(bytes)
}

fn move_in(folder: &Path, old: &[PathBuf], files: &[File]) -> io::Result<()> {
    let new = files.iter().map(|(path, _)| Path::new(path)).collect_vec();
    let list = |paths: &[&Path]| {
        let lines = paths.iter().map(|path| format!("{}\n", path.display())).join("");
        create(&folder.join(WAITING).join(LIST), lines.as_bytes())?;
        fs::rename(folder.join(WAITING).join(LIST), folder.join(LIST))
    };
    // While both sites have files here, the list has both, so that another run can finish the job.
    list(&old.iter().map(PathBuf::as_path).chain(new.iter().copied()).collect_vec())?;
    for path in &new {
        path.parent().map_or(Ok(()), |parent| fs::create_dir_all(folder.join(parent)))?;
        fs::rename(folder.join(WAITING).join(path), folder.join(path))?;
    }
    let is_stale =
        |path: &&PathBuf| *path != Path::new(LIST) && !new.iter().any(|it| it.starts_with(path));
    for path in old.iter().filter(is_stale).map(|path| folder.join(path)) {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }?;
    }
    list(&new)
}
