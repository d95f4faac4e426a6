//! A file to start from: the task as a comment, and an empty program.

use crate::text::{self, Locale, Usage, tr};
use crate::toolchain::Language;
use anyhow::{Context, Result};
use itertools::Itertools;
use regex_lite::{Captures, Regex};
use std::path::Path;

/// The width of the comment, whatever the terminal's is.
pub const WIDTH: usize = 80;

/// What would end a block comment, or open another inside it. C joins a line that ends in a
/// backslash, or in its trigraph, to the next, and Java reads `\u` even in a comment.
const DEFUSED: [(&str, &str); 5] =
    [("*/", "* /"), ("/*", "/ *"), ("*\\", "* \\"), ("??/", "?? /"), ("\\u", "\\ u")];

/// GBK has no raised digits, so a power is written with `^` and the digit at the same place.
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The other signs that our English tasks use, in ASCII.
const SIGNS: [(&str, &str); 6] =
    [("≤", "<="), ("≥", ">="), ("×", "x"), ("→", "->"), ("π", "pi"), ("…", "...")];

pub fn language_of(file: &Path) -> Result<Language> {
    Language::of(file).context(Usage(tr!(
        "{} does not end in .c, .cpp, .rs, .py, .java or .go",
        "{} 的扩展名不是 .c、.cpp、.rs、.py、.java 或 .go",
        text::path(file)
    )))
}

/// A Java starter is ASCII, since the encoding that `javac` expects varies from PC to PC.
pub fn locale_for(language: Language) -> Locale {
    if language == Language::Java { Locale::En } else { Locale::current() }
}

pub fn bytes(task: &str, language: Language) -> Vec<u8> {
    encoded(&format!("{}\n\n{}", comment(task, language), program(language)), language)
}

/// `source` as the usual editors and compilers of its language read it.
pub fn encoded(source: &str, language: Language) -> Vec<u8> {
    match language {
        Language::C | Language::Cpp => in_code_page(respelled(source)),
        Language::Java => in_ascii(&respelled(source)).into(),
        Language::Rust | Language::Python | Language::Go => source.into(),
    }
}

/// `source` without the signs that GBK lacks.
fn respelled(source: &str) -> String {
    let power = Regex::new(&format!("[{RAISED}]+")).expect("the pattern is valid");
    let lowered = |found: &Captures| {
        let digits = found[0].chars().flat_map(|digit| RAISED.chars().position(|it| it == digit));
        format!("^{}", digits.format(""))
    };
    power.replace_all(source, lowered).replace('−', "-")
}

/// What has no spelling in ASCII becomes one of Java's escapes.
fn in_ascii(source: &str) -> String {
    let source =
        SIGNS.iter().fold(source.to_owned(), |source, (from, to)| source.replace(from, to));
    let spelled = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).into(),
        _ => format!("\\u{unit:04x}"),
    };
    source.encode_utf16().map(spelled).collect()
}

/// Dev-C++ shows a file in the system's code page. What that cannot spell stays UTF-8.
fn in_code_page(source: String) -> Vec<u8> {
    #[cfg(windows)]
    {
        use winsafe::co::{CP, WC};
        let (wide, mut is_lossy) = (source.encode_utf16().collect_vec(), false);
        let exactly = WC::NO_BEST_FIT_CHARS;
        let bytes =
            winsafe::WideCharToMultiByte(CP::ACP, exactly, &wide, Some(b'?'), Some(&mut is_lossy));
        if let (Ok(bytes), false) = (bytes, is_lossy) {
            return bytes;
        }
    }
    source.into()
}

/// One block with no mark on its lines, so that the sample can be copied out of it.
fn comment(task: &str, language: Language) -> String {
    if language == Language::Python {
        return format!("r\"\"\"\n{}\n\"\"\"", task.replace("\"\"\"", "'''"));
    }
    let task = DEFUSED.iter().fold(task.to_owned(), |task, (from, to)| task.replace(from, to));
    format!("/*\n{task}\n*/")
}

fn program(language: Language) -> &'static str {
    match language {
        Language::C => "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n",
        Language::Cpp => {
            "#include <iostream>\nusing namespace std;\n\nint main() {\n    return 0;\n}\n"
        }
        Language::Rust => "fn main() {\n}\n",
        Language::Python => "def main():\n    pass\n\n\nmain()\n",
        // A public class would have to be in a file of its own name.
        Language::Java => "class Main {\n    public static void main(String[] args) {\n    }\n}\n",
        Language::Go => "package main\n\nfunc main() {\n}\n",
    }
}
