//! Reads files by their paths, whether they lie on a disk or in the lone judge itself.

use crate::text::{self, Usage, tr};
use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Files that are part of the executable, each with its path below [`INSIDE`].
pub type Held = &'static [(&'static str, &'static [u8])];

/// A path that starts with this leads to the held files.
pub const INSIDE: &str = "<judge>";

static HELD: OnceLock<Held> = OnceLock::new();

pub fn hold(files: Held) {
    HELD.get_or_init(|| files);
}

/// The held files at `path` or below it, each with the rest of its path.
fn held(path: &Path) -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let files = HELD.get().zip(path.strip_prefix(INSIDE).ok());
    files.into_iter().flat_map(|(files, path)| {
        files.iter().flat_map(move |(file, bytes)| {
            Path::new(file).strip_prefix(path).map(|it| (it, *bytes))
        })
    })
}

fn unreadable(path: &Path) -> Usage {
    Usage(tr!("cannot read {}", "无法读取 {}", text::path(path)))
}

pub fn exists(path: &Path) -> bool {
    held(path).next().is_some() || path.exists()
}

/// The file's very bytes.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let name = text::path(path);
    let is_folder = tr!(
        "{name} is a folder: name one input file in it",
        "{name} 是文件夹，请指定其中的一个输入文件"
    );
    ensure!(!path.is_dir(), Usage(is_folder));
    match held(path).next() {
        Some((_, bytes)) => Ok(bytes.to_vec()),
        None => fs::read(path).with_context(|| unreadable(path)),
    }
}

/// An input or an answer as a program should meet it. A BOM is the editor's, and says that the file
/// is text, so such a file comes as plain UTF-8.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = bytes(path)?;
    Ok(match Encoding::for_bom(&bytes) {
        Some(_) => UTF_8.decode(&bytes).0.into_owned().into(),
        None => bytes,
    })
}

/// A text file, with plain newlines.
pub fn read_text(path: &Path) -> Result<String> {
    let (bytes, name) = (bytes(path)?, text::path(path));
    let (text, _, is_faulty) = UTF_8.decode(&bytes);
    let line = 1 + text.chars().take_while(|&c| c != '\u{fffd}').filter(|&c| c == '\n').count();
    let recode = tr!(
        "{name}, line {line}: this is not UTF-8: save it as UTF-8",
        "{name} 第 {line} 行：编码不是 UTF-8，请另存为 UTF-8"
    );
    ensure!(!is_faulty, Usage(recode));
    Ok(text.replace("\r\n", "\n"))
}

/// All that is in `folder` and not hidden, in the order that a person would list it. The folder need
/// not exist.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let inside = held(folder).filter_map(|(rest, _)| Some(folder.join(rest.iter().next()?)));
    let mut paths = inside.unique().collect_vec();
    if folder.is_dir() {
        let entries = fs::read_dir(folder).with_context(|| unreadable(folder))?;
        paths = entries.map_ok(|entry| entry.path()).try_collect()?;
    }
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort_by_cached_key(|path| (natural(&stem(path)), path.clone()));
    Ok(paths)
}

/// A key by which `2` comes before `10`.
pub fn natural(name: &str) -> String {
    let runs = name.chars().chunk_by(char::is_ascii_digit);
    let runs = runs.into_iter().map(|(is_number, run)| (is_number, String::from_iter(run)));
    runs.map(|(is_number, run)| if is_number { format!("{run:0>40}") } else { run }).collect()
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Whether the file's name ends in this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}
