//! The files that a program's code opens by name, and those that confinement keeps it from.

use super::{Built, Language, c};
use crate::process::Run;
use itertools::Itertools;
use regex_lite::{Captures, Regex, escape};
use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

/// A string in any of the languages.
pub const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

/// The calls that take a file's name first, by what they do with it. With `READERS`, a mode decides.
const READERS: &str = "freopen|fopen|open|Open|ReadFile|read_to_string|ifstream|fstream|File|\
    FileReader|FileInputStream|RandomAccessFile|Paths.get|Path.of";
const WRITERS: &str = "ofstream|creat|Create|WriteFile|File::create|fs::write|FileWriter|\
    FileOutputStream|PrintWriter|PrintStream";
const REMOVERS: &str = "remove|Remove|remove_file|unlink|rename|Rename|truncate";

/// How Python, Java and Go report a file that the system has refused them.
const REFUSALS: &str = concat!(
    r"PermissionError: \[\w+ \d+\] [^:\n]+: '([^'\n]+)'",
    r"|FileNotFoundException: (.+) \((?:Permission denied|Access is denied)\)",
    r"|AccessDeniedException: ([^\r\n]+)",
    r"|(?:open|remove) (.+): permission denied",
);

impl Language {
    /// The pattern of a comment.
    pub(super) fn comment(self) -> &'static str {
        match self {
            Language::Python => r#"#[^\n]*|(?s:""".*?"""|'''.*?''')"#,
            _ => r"//[^\n]*|(?s:/\*.*?\*/)",
        }
    }
}

#[derive(PartialEq)]
enum Access {
    Read,
    Write,
    Remove,
}

impl Built {
    /// The names that its code opens, where it spells them out. What a comment or the preprocessor
    /// takes out is left out. For C and C++ this runs the compiler.
    pub fn opened_files(&self) -> Vec<String> {
        let opened = self.named_files().into_iter().filter(|(_, access)| *access != Access::Remove);
        opened.map(|(name, _)| name).unique().collect()
    }

    /// The files outside its folder that a confined program was refused in this `run`, going by its
    /// stderr, or that its code writes or removes by name. Such a call fails whenever it is reached.
    pub fn blocked_files(&self, run: Option<&Run>) -> Vec<String> {
        if !self.program.is_confined() {
            return Vec::new();
        }
        let stderr = String::from_utf8_lossy(run.map_or(&[], |run| &run.stderr));
        let refusals = Regex::new(REFUSALS).expect("the pattern is valid");
        let refused =
            refusals.captures_iter(&stderr).filter_map(|found| found.iter().flatten().last());
        let refused = refused.map(|name| (name.as_str().replace(r"\\", r"\"), Access::Write));
        let all = refused.chain(self.named_files());
        let blocked = all.filter(|(name, access)| self.is_blocked(Path::new(name), access));
        blocked.map(|(name, _)| name).unique().collect()
    }

    /// Whether it is the confinement that makes this `access` fail, and not a missing file or folder.
    fn is_blocked(&self, name: &Path, access: &Access) -> bool {
        // On Linux, the folder of a run lies beside the scratch folder.
        let is_outside = name.has_root() || cfg!(unix) && name.starts_with("..");
        let is_device = name.starts_with("/dev") || name.starts_with("/proc");
        let path = self.source.scratch.path().join(name);
        let can_be_changed = || match File::options().write(true).open(&path) {
            Ok(_) => true,
            Err(error) => {
                let is_new = error.kind() == ErrorKind::NotFound && *access == Access::Write;
                is_new && path.parent().is_some_and(Path::is_dir)
            }
        };
        let is_plain = path.is_file() || !path.exists();
        *access != Access::Read && is_outside && !is_device && is_plain && can_be_changed()
    }

    fn named_files(&self) -> Vec<(String, Access)> {
        let callers = format!("(?<read>{READERS})|(?<write>{WRITERS})|{REMOVERS}");
        if !Regex::new(&callers).expect("the pattern is valid").is_match(&self.source.text()) {
            return Vec::new();
        }
        let code = self.code();
        // A stream is opened where it is declared, or later by a method. C joins adjacent strings.
        let call = format!(
            r#"(?:(?<stream>\w+)\.)?\b(?:{callers})(?:\s+\w+)?\s*[({{]\s*r?(?<name>(?:(?:{STRING})\s*)+)(?:[)}}]|,\s*(?<mode>(?:mode\s*=\s*)?["'](?:[wax]|rb?\+))?)|{STRING}"#
        );
        let call = Regex::new(&call).expect("the pattern is valid");
        let string = Regex::new(STRING).expect("the pattern is valid");
        let is_ofstream = |name: &str| {
            Regex::new(&format!(r"ofstream\s+{}\b", escape(name)))
                .is_ok_and(|it| it.is_match(&code))
        };
        let named = |found: Captures| {
            let parts = string.find_iter(found.name("name")?.as_str()).map(|part| part.as_str());
            let name = parts.map(|part| &part[1..part.len() - 1]).join("").replace(r"\\", r"\");
            let has = |group| found.name(group).is_some();
            let is_output = found.name("stream").is_some_and(|it| is_ofstream(it.as_str()));
            let access = match has("read") {
                true if has("mode") || is_output => Access::Write,
                true => Access::Read,
                false if has("write") => Access::Write,
                false => Access::Remove,
            };
            Some((name, access))
        };
        call.captures_iter(&code).filter_map(named).collect()
    }

    /// Its code without the comments, and in C or C++ as the preprocessor leaves it.
    fn code(&self) -> String {
        if self.is_c() {
            let lines = c::own_lines(&self.source, self.language).unwrap_or_default();
            return lines.into_iter().map(|line| line.code).join("\n");
        }
        let pattern = Regex::new(&format!("{}|({STRING})", self.language.comment()));
        pattern.expect("the pattern is valid").replace_all(&self.source.text(), "$1").into()
    }
}
