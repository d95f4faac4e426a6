//! Reads the project's files by their paths, whether they lie on a disk or in the judge itself.

use crate::text::{self, Usage, Words, tr};
use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// What `build.rs` has gathered, laid out as in the checkout.
static HELD: Dir = include_dir!("$OUT_DIR/held");

/// A path that starts with this leads into [`HELD`].
const INSIDE: &str = "<judge>";

/// The project's root where there is no checkout. A debug build holds no files, so it reads those
/// that it was built from.
pub const LONE_ROOT: &str =
    if cfg!(holds_files) { INSIDE } else { concat!(env!("CARGO_MANIFEST_DIR"), "/../..") };

fn held(path: &Path) -> Option<&'static DirEntry<'static>> {
    HELD.get_entry(path.strip_prefix(INSIDE).ok()?)
}

fn unreadable(path: &Path) -> String {
    tr!("cannot read {}", "无法读取 {}", text::path(path))
}

fn recode(path: &Path, encoding: Words) -> Usage {
    let name = text::path(path);
    Usage(tr!(
        "{name} is saved as {encoding}: save it as UTF-8",
        "{name} 的编码是 {encoding}，请另存为 UTF-8"
    ))
}

pub fn exists(path: &Path) -> bool {
    held(path).is_some() || path.exists()
}

/// The file without its BOM, which is the editor's and no part of the text.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let name = text::path(path);
    let is_folder = tr!(
        "{name} is a folder: name one input file in it",
        "{name} 是文件夹，请指定其中的一个输入文件"
    );
    ensure!(!path.is_dir(), is_folder);
    let bytes = match held(path).and_then(DirEntry::as_file) {
        Some(file) => file.contents().to_vec(),
        None => fs::read(path).with_context(|| unreadable(path))?,
    };
    ensure!(!text::is_utf16(&bytes), recode(path, Words("UTF-16", "UTF-16")));
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec())
}

/// A file of UTF-8, with plain newlines.
pub fn read_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?).ok();
    Ok(text.context(recode(path, Words("GBK or the like", "GBK 之类")))?.replace("\r\n", "\n"))
}

/// The name and path of all that is in `folder` and not hidden, in order. It need not exist.
pub fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let paths: Vec<PathBuf> = match held(folder) {
        Some(held) => held.children().iter().map(|it| Path::new(INSIDE).join(it.path())).collect(),
        None if !folder.exists() => Vec::new(),
        None => {
            let entries = fs::read_dir(folder).with_context(|| unreadable(folder))?;
            entries.map_ok(|entry| entry.path()).try_collect()?
        }
    };
    let named = |path: PathBuf| Some((path.file_stem()?.to_string_lossy().into_owned(), path));
    let named = paths.into_iter().filter_map(named);
    Ok(named.filter(|pair| !pair.0.starts_with('.')).sorted().collect())
}
