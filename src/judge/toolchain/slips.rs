//! The slips that show in a source file, in its compiler's errors or in its executable.

use super::tool::Tool;
use super::{Built, CompileError, Language, Source};

pub const CAPITAL_C: &str = "it was built as C++, since it is no C. Systems differ on which a name \
    ending in `.C` means: rename it to `.cpp`";

pub const HUGE_ARRAY: &str = "a global array is too large for the program to link or start. Work out its \
    bytes (an `int` has 4, and two dimensions multiply), and size it by the statement's limits";

/// What a compiler says, and what to do about it.
const COMPLAINTS: [(&[&str], &str); 3] = [
    (
        &["main' must return", "main’ must return"],
        "`void main` is no standard C++: write `int main`",
    ),
    (
        &["stdc++.h' file not found", "stdc++.h: No such file"],
        "only GCC has <bits/stdc++.h>, and on macOS `g++` is Clang. Include the standard headers \
         that you use, or install GCC and set CXX to it",
    ),
    (
        &[
            "relocation truncated",
            "relocation overflow",
            "exceeds maximum object size",
            "is too large",
        ],
        HUGE_ARRAY,
    ),
];

pub fn explained(error: CompileError, source: &Source) -> CompileError {
    if crate::text::is_utf16(&source.bytes) {
        return error.because("the file is saved as UTF-16: save it again as UTF-8");
    }
    let is_c = matches!(Language::of(&source.path), Some(Language::C | Language::Cpp));
    let is_said = |words: &&str| error.0.contains(words);
    match COMPLAINTS.iter().find(|(signs, _)| is_c && signs.iter().any(is_said)) {
        Some((_, cause)) => error.because(cause),
        None if source.notes.iter().any(|note| note == CAPITAL_C) => error.because(CAPITAL_C),
        None => error,
    }
}

impl Built {
    pub(crate) fn notes(&self) -> &[String] {
        &self.source.notes
    }

    pub(crate) fn is_c(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    /// Whether `word` stands in its code. In C or C++ it must be in the executable too, which lacks
    /// what a comment or `#ifndef` has taken out.
    pub(crate) fn uses(&self, word: &str) -> bool {
        let is_in = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(word);
        is_in(&self.source.bytes)
            && (!self.is_c() || std::fs::read(&self.program.path).is_ok_and(|bytes| is_in(&bytes)))
    }

    /// The bytes of its global variables, touched or not, as the tool `size` counts them.
    pub(crate) fn globals(&self) -> Option<u64> {
        let executable = Some(self.source.executable()).filter(|file| file.exists())?;
        let size = Tool::named_by("SIZE", &["size"]).ok()?;
        let said = size.compile(size.program().with_argument(executable), &self.source.scratch);
        let said = said.ok()?.ok()?;
        let columns = said.lines().nth(1)?.split_whitespace().skip(1).take(2);
        columns.map(|bytes| bytes.parse::<u64>().ok()).sum()
    }
}
