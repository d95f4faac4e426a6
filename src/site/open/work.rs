//! The student's programs, in `my/`, which is laid out as `mark` expects a student's folder to be.
//!
//! | In `my/PROBLEM/` | Holds |
//! |---|---|
//! | `PROBLEM.cpp` | The last of the programs that stand best |
//! | `.standing` | How that one stands |
//! | `.draft/PROBLEM.cpp` | What is in the page's box |
//! | `.versions/N/PROBLEM.cpp` | Every program that has been checked |

use anyhow::{Context, Result};
use judge::{Language, Locale, Usage, Words, files, tr};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::NamedTempFile;

/// A program never replaces one that stands better. An exam has the problem's own format, so a
/// program for an online judge's is second best.
#[derive(Clone, Copy)]
pub enum Standing {
    Failed,
    AcceptedById,
    Accepted,
}

pub struct Work {
    folder: PathBuf,
    is_elsewhere: bool,
}

impl Work {
    /// `my/` in the site's folder or, if that cannot be written, in the user's own.
    pub fn open(site: &Path) -> Result<Work> {
        let homes =
            [Some(site.to_owned()), env::home_dir().map(|home| home.join("classic-search"))];
        let mut folders = homes.into_iter().flatten().map(|home| home.join("my"));
        let is_writable =
            |it: &PathBuf| fs::create_dir_all(it).and_then(|()| NamedTempFile::new_in(it)).is_ok();
        let folder = folders.find(is_writable).context(Usage(tr!(
            "there is nowhere to keep your programs: copy the course to a folder that you can write to",
            "找不到可以保存程序的地方，请把课程复制到一个可以写入的文件夹里"
        )))?;
        Ok(Work { is_elsewhere: folder != site.join("my"), folder })
    }

    /// A sentence on where the programs are.
    pub fn whereabouts(&self, locale: Locale) -> String {
        let why =
            Words("The course's folder cannot be written to. ", "课程文件夹无法写入。").of(locale);
        let kept = Words("Your programs are kept in ", "你的程序保存在 ").of(locale);
        format!("{}{kept}{}", if self.is_elsewhere { why } else { "" }, self.folder.display())
    }

    pub fn shelf(&self, problem: &str) -> Shelf {
        Shelf { folder: self.folder.join(problem), problem: problem.into() }
    }

    pub fn is_solved(&self, problem: &str) -> bool {
        self.shelf(problem).standing() > Standing::Failed as u8
    }
}

/// The programs for one problem.
pub struct Shelf {
    folder: PathBuf,
    problem: String,
}

/// Writes a file whole or not at all, so that a full disk loses nothing that was there.
fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    let folder = file.with_file_name("");
    let written = fs::create_dir_all(&folder).and_then(|()| {
        let mut whole = NamedTempFile::new_in(&folder)?;
        whole.write_all(bytes)?;
        // A temporary file is private, and a coach must be able to collect this one.
        #[cfg(unix)]
        fs::set_permissions(whole.path(), std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
        Ok(whole.persist(file).map(drop)?)
    });
    written.with_context(|| tr!("cannot write {}", "无法写入 {}", file.display()))
}

impl Shelf {
    fn standing(&self) -> u8 {
        let kept = fs::read_to_string(self.folder.join(".standing")).ok();
        kept.filter(|_| !self.programs(&self.folder).is_empty())
            .and_then(|it| it.trim().parse().ok())
            .unwrap_or(0)
    }

    /// The problem's programs in `folder`, in any language.
    fn programs(&self, folder: &Path) -> Vec<PathBuf> {
        let mut all = files::entries(folder).unwrap_or_default();
        all.retain(|file| files::stem(file) == self.problem && Language::of(file).is_some());
        all
    }

    /// Makes this the one program in `folder`.
    fn put(&self, folder: &Path, bytes: &[u8], extension: &str) -> Result<PathBuf> {
        let file = folder.join(format!("{}.{extension}", self.problem));
        write(&file, bytes)?;
        self.programs(folder)
            .iter()
            .filter(|other| **other != file)
            .try_for_each(fs::remove_file)?;
        Ok(file)
    }

    /// The text and the extension of what was last in the box.
    pub fn draft(&self) -> Option<(String, String)> {
        let file = [self.folder.join(".draft"), self.folder.clone()]
            .iter()
            .find_map(|it| self.programs(it).pop())?;
        Some((files::read_text(&file).ok()?, file.extension()?.to_str()?.into()))
    }

    pub fn keep_draft(&self, source: &str, extension: &str) -> Result<()> {
        self.put(&self.folder.join(".draft"), source.as_bytes(), extension).map(drop)
    }

    /// Keeps a program that is about to be checked, and returns its file.
    pub fn keep_version(&self, source: &str, extension: &str) -> Result<PathBuf> {
        self.keep_draft(source, extension)?;
        self.version(source.as_bytes(), extension)
    }

    /// The file among the versions that holds these bytes. It is added if there is none.
    fn version(&self, bytes: &[u8], extension: &str) -> Result<PathBuf> {
        let mut folders =
            (1..u32::MAX).map(|number| self.folder.join(format!(".versions/{number}")));
        let name = format!("{}.{extension}", self.problem);
        let is_fit = |folder: &PathBuf| {
            !folder.exists() || fs::read(folder.join(&name)).is_ok_and(|it| it == bytes)
        };
        self.put(&folders.find(is_fit).expect("no disk holds that many"), bytes, extension)
    }

    /// Makes a checked version the one that a coach marks, unless that one stands better.
    pub fn hand_in(&self, version: &Path, standing: Standing) -> Result<()> {
        if (standing as u8) < self.standing() {
            return Ok(());
        }
        let extension =
            |file: &Path| file.extension().unwrap_or_default().to_string_lossy().into_owned();
        // The student may have edited the file by hand, or put it there.
        for old in self.programs(&self.folder) {
            self.version(&fs::read(&old)?, &extension(&old))?;
        }
        self.put(&self.folder, &fs::read(version)?, &extension(version))?;
        write(&self.folder.join(".standing"), format!("{}\n", standing as u8).as_bytes())
    }
}
