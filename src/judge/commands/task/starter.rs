//! A file to start from: the task as a comment, and an empty program.

use crate::text::{self, Usage};
use crate::toolchain::Language;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Write;
use std::path::Path;

/// Of the comment, whatever the terminal's.
pub const WIDTH: usize = 80;

/// What would end a block comment, or open another inside it. C joins a line that ends in a
/// backslash, or in its trigraph, to the next, and Java reads `\u` even in a comment.
const DEFUSED: [(&str, &str); 5] =
    [("*/", "* /"), ("/*", "/ *"), ("*\\", "* \\"), ("??/", "?? /"), ("\\u", "\\ u")];

pub fn create(file: &Path, task: &str) -> Result<()> {
    let name = text::path(file);
    let unknown = || Usage(format!("{name} does not end in .c, .cpp, .rs, .py, .java or .go"));
    let language = Language::of(file).with_context(unknown)?;
    ensure!(!file.exists(), Usage(format!("{name} exists, and is never overwritten")));
    let source = format!("{}\n\n{}", comment(task, language), program(language));
    let written = File::create_new(file).and_then(|mut it| it.write_all(source.as_bytes()));
    written.with_context(|| Usage(format!("cannot write {name}")))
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
        Language::Java => {
            "public class Main {\n    public static void main(String[] args) {\n    }\n}\n"
        }
        Language::Go => "package main\n\nfunc main() {\n}\n",
    }
}
