//! The table as a file for Excel.

use super::table::{NAME, NAME_COLUMN, RANK, Table};
use crate::catalog::files;
use crate::text::{self, Locale, Usage, tr};
use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use std::path::Path;

/// Without it, Excel reads the file in the system's code page.
const BOM: char = '\u{feff}';

/// Fails if `file` is anything but a table of ours, so that nobody waits for the marking in vain.
/// Ours has quotes around the words of its header, which Excel drops if it saves the file.
pub fn admit(file: &Path) -> Result<()> {
    let starts = [Locale::En, Locale::Zh]
        .map(|it| format!("{BOM}{},{},", cell(RANK.of(it)), cell(NAME.of(it))));
    let is_ours = |bytes: Vec<u8>| starts.iter().any(|start| bytes.starts_with(start.as_bytes()));
    let name = text::path(file);
    let taken = tr!(
        "{name} exists, and is not a table as `mark` wrote it: choose another name",
        "{name} 已经存在，而且不是 `mark` 写出的原样成绩表，请换一个文件名"
    );
    let is_free = file.symlink_metadata().is_err();
    ensure!(is_free || file.is_file() && is_ours(files::bytes(file)?), Usage(taken));
    let has_folder = std::path::absolute(file)?.parent().is_some_and(Path::is_dir);
    let lost = tr!("the folder of {name} does not exist", "{name} 所在的文件夹不存在");
    ensure!(has_folder, Usage(lost));
    Ok(())
}

pub fn text(table: &Table) -> String {
    let header = table.header().iter().map(|word| cell(word)).join(",");
    let rows = table.rows().map(|mut row| {
        row[NAME_COLUMN] = cell(&row[NAME_COLUMN]);
        row.join(",")
    });
    format!("{BOM}{}\r\n", chain!([header], rows).join("\r\n"))
}

/// A cell that Excel takes for text: neither for a formula, as `=1+1`, nor for a number or a date, as
/// `007` and `3-1`.
fn cell(words: &str) -> String {
    let guard = if !words.starts_with(char::is_alphanumeric) {
        "'"
    } else if words.starts_with(|c: char| c.is_ascii_digit()) && words.is_ascii() {
        "\t"
    } else {
        ""
    };
    format!("\"{guard}{}\"", words.replace('"', "\"\""))
}
