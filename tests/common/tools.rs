//! The compilers that a test may need besides Rust.

use std::process::Command;
use std::sync::OnceLock;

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

    /// If so, says that `test` is skipped. With `EVERYTHING` set, as in CI, that is a failure.
    pub fn is_missing_for(self, test: &str) -> bool {
        static WORKS: [OnceLock<bool>; 6] = [const { OnceLock::new() }; 6];
        if *WORKS[self as usize].get_or_init(|| self.works()) {
            return false;
        }
        assert!(!super::is_everything(), "{test} needs {self:?}");
        eprintln!("skipped {test}: it needs {self:?}, which is missing");
        true
    }
}
