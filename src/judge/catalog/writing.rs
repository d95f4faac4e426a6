//! Writes a file that the user has named, at the cost of neither the checkout nor their work.

use super::Project;
use crate::text::{self, Usage, Words, tr};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// What the checkout has at its top, besides the files and folders that start with a dot.
const PARTS: [&str; 7] =
    ["src", "tests", "testdata", "Cargo.toml", "Cargo.lock", "README.md", "rustfmt.toml"];

/// Cargo keeps folders of these names beside the binaries, and refuses a binary called so.
const RESERVED: [&str; 4] = ["build", "deps", "examples", "incremental"];

/// Parses a name that is to become a file's.
pub fn plain_name(name: &str) -> Result<String, &'static str> {
    let is_plain =
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    let wanted =
        Words("expected only letters, digits, `_` and `-`", "只能含有字母、汉字、数字、`_` 和 `-`");
    is_plain.then(|| name.to_owned()).ok_or(wanted.get())
}

impl Project {
    /// Fails unless cargo would take one more binary of this name.
    pub(crate) fn admit_binary(&self, name: &str) -> Result<()> {
        // Windows and macOS take two names that differ in letter case for one file.
        let lowercase = name.to_lowercase();
        let mut alike = self.problems.iter().filter(|it| it.name.to_lowercase() == lowercase);
        if let Some(taken) = alike.find_map(|it| it.source.as_ref()) {
            let source = text::path(taken);
            bail!(Usage(tr!(
                "{source} exists, and cargo allows only one program of that name",
                "{source} 已经存在，而 cargo 不允许两个程序同名"
            )));
        }
        let name = text::escaped(name);
        let is_allowed =
            plain_name(&name).is_ok() && !RESERVED.contains(&&*lowercase) && !name.starts_with('-');
        let refusal =
            tr!("cargo does not let a program be called `{name}`", "cargo 不允许程序名叫 `{name}`");
        ensure!(is_allowed, Usage(refusal));
        Ok(())
    }

    /// The path of `file` from the checkout's root, if it lies inside. It need not exist.
    fn place_of(&self, file: &Path) -> Option<PathBuf> {
        let file = std::path::absolute(file).ok()?;
        let planned = || Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?));
        let real = file.canonicalize().ok().or_else(planned)?;
        Some(real.strip_prefix(self.checkout().ok()?.canonicalize().ok()?).ok()?.into())
    }

    /// Fails if writing `file` would destroy a part of the checkout, or break cargo there.
    fn admit(&self, file: &Path) -> Result<()> {
        let Some(place) = self.place_of(file) else { return Ok(()) };
        let parts = Vec::from_iter(place.iter().map(|part| part.to_str().unwrap_or_default()));
        let name = text::path(file);
        let is_ours = |top: &str| {
            top.starts_with('.') && self.root.join(top).exists()
                || PARTS.contains(&top) && file.exists()
        };
        match parts[..] {
            [top, ..] if is_ours(top) => bail!(Usage(tr!(
                "{name} is part of the checkout, and is never overwritten",
                "{name} 是项目仓库的一部分，不会被覆盖"
            ))),
            ["build.rs"] => bail!(Usage(tr!(
                "cargo would run {name} before every build: choose another name",
                "cargo 每次编译前都会运行 {name}，请换一个文件名"
            ))),
            ["src", "bin", folder, "main.rs"] => self.admit_binary(folder),
            ["src", "bin", file] => {
                file.strip_suffix(".rs").map_or(Ok(()), |it| self.admit_binary(it))
            }
            _ => Ok(()),
        }
    }

    /// Writes a file that does not exist yet.
    pub(crate) fn create(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let name = text::path(file);
        let taken = tr!("{name} exists, and is never overwritten", "{name} 已经存在，不会被覆盖");
        ensure!(!file.exists(), Usage(taken));
        self.admit(file)?;
        fill(file, File::create_new(file), bytes)
    }

    /// Writes a file. If it held something else, that is first kept in a copy beside it.
    pub(crate) fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        self.admit(file)?;
        if file.is_file() {
            let name = text::path(file);
            let old = fs::read(file)
                .with_context(|| Usage(tr!("cannot read {name}", "无法读取 {name}")))?;
            if !old.is_empty() && old != bytes {
                let copy = text::path(&keep(file, &old)?);
                eprintln!(
                    "{}",
                    tr!(
                        "note: what {name} held is kept in {copy}",
                        "注意：{name} 原来的内容保存在 {copy} 里"
                    )
                );
            }
        }
        fill(file, File::create(file), bytes)
    }
}

/// Finds or makes a copy of `file` that holds `old`. No earlier copy is replaced.
fn keep(file: &Path, old: &[u8]) -> Result<PathBuf> {
    for number in 1_u64.. {
        let mut copy = file.to_owned();
        copy.as_mut_os_string().push(format!(".{number}.bak"));
        if copy.symlink_metadata().is_err() {
            return fill(&copy, File::create_new(&copy), old).map(|()| copy);
        }
        if !copy.is_symlink() && copy.is_file() && fs::read(&copy).is_ok_and(|kept| kept == old) {
            return Ok(copy);
        }
    }
    unreachable!("no folder holds that many copies")
}

fn fill(file: &Path, opened: std::io::Result<File>, bytes: &[u8]) -> Result<()> {
    let unwritable = || Usage(tr!("cannot write {}", "无法写入 {}", text::path(file)));
    let written = opened.with_context(unwritable)?.write_all(bytes);
    // A full disk leaves no half of a file. A device or a link is not ours to remove.
    if written.is_err() && file.symlink_metadata().is_ok_and(|it| it.is_file()) {
        let _ = fs::remove_file(file);
    }
    written.with_context(unwritable)
}
