//! The compilers that a test may need besides Rust.

#![allow(dead_code)]

use std::io::Write;
use std::process::Command;

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    C,
    Cpp,
    /// Those of the C++ compiler.
    Sanitizers,
    Python,
    Java,
    Go,
}

impl Tool {
    fn works(self) -> bool {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
        let words: &[&str] = match self {
            Tool::C => &["gcc", "--version"],
            Tool::Cpp => &["g++", "--version"],
            Tool::Sanitizers => &["g++", "-fsanitize=address,undefined", "a.cpp"],
            Tool::Python => &[if cfg!(windows) { "python" } else { "python3" }, "--version"],
            Tool::Java => &["javac", "-version"],
            Tool::Go => &["go", "version"],
        };
        let output = Command::new(words[0]).args(&words[1..]).current_dir(&folder).output();
        output.is_ok_and(|output| output.status.success())
    }

    /// If so, says that `test` is skipped. With `SKIP_NOTHING` set, as in CI, that is a failure.
    pub fn is_missing_for(self, test: &str) -> bool {
        if self.works() {
            return false;
        }
        assert!(std::env::var_os("SKIP_NOTHING").is_none(), "{test} needs {self:?}");
        // The test harness hides what `eprintln!` writes.
        let notice = format!("skipped {test}: it needs {self:?}, which is missing\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        true
    }
}
