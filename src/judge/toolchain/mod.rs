//! Compilers and cargo. A source file is built by its extension, as judges do.

mod c;
pub mod cargo;
mod diagnosis;
mod files;
mod go;
mod java;
mod portability;
mod precompiled;
mod python;
mod rust;
pub mod rustc;
mod slips;
mod tool;

pub use diagnosis::{OUT_OF_BOUNDS, meaning};
pub use slips::HUGE_ARRAY;

use crate::process::{Limits, MOST_MEMORY, Program, Scratch, parallel};
use crate::text::{self, Usage, Words, escaped, tr};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };
/// What a virtual machine needs for an empty program.
const LEAST_MEMORY: u64 = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    Go,
}

/// The command after `$ `, what the compiler said, and a likely cause if there is one.
#[derive(Debug)]
pub struct CompileError(pub String);

/// How a line that names a cause starts.
pub const LIKELY: Words = Words("likely cause: ", "可能的原因：");

impl CompileError {
    fn because(self, cause: &str) -> CompileError {
        CompileError(format!("{}\n{LIKELY}{cause}", self.0.trim_end()))
    }

    fn lines(&self) -> (Vec<&str>, Vec<&str>) {
        self.0.lines().partition(|line| line.starts_with(LIKELY.get()))
    }

    /// The first errors, and then the cause, or else what the first error means.
    pub(crate) fn report(&self) -> String {
        let (causes, said) = self.lines();
        let gloss = slips::gloss(&said).filter(|_| causes.is_empty());
        let errors = [text::first_errors(&said.join("\n"))];
        errors.into_iter().chain(causes.into_iter().map(escaped)).chain(gloss).join("\n")
    }

    /// One line: the cause, or else the first error.
    pub(crate) fn summary(&self) -> String {
        let (causes, mut said) = self.lines();
        said.retain(|line| !line.starts_with("$ "));
        let error = said.iter().find(|line| line.to_lowercase().contains("error"));
        text::clipped(causes.first().or(error).or(said.first()).unwrap_or(&""))
    }
}

impl From<CompileError> for anyhow::Error {
    fn from(error: CompileError) -> anyhow::Error {
        anyhow::anyhow!(tr!("it does not build:\n{}", "编译失败：\n{}", error.report()))
    }
}

pub struct Built {
    /// It runs in a scratch folder of its own.
    pub program: Program,
    pub language: Language,
    source: Source,
}

impl Built {
    /// See [`Program::confine`]. It holds for the runs of [`Built::diagnose`] too.
    pub fn confine(&mut self) -> Result<()> {
        self.program.confine()
    }

    /// Makes later builds of programs like this one quicker. The first call on a machine takes some
    /// seconds, so it belongs after a verdict. If it fails, they are only as slow as before.
    pub fn speed_up_later_builds(&self) {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        if self.language == Language::Cpp {
            let noted = (self.source.site == Site::Course).then(|| self.source.as_in_the_exam());
            parallel::map(noted.iter().chain([&self.source]), c::precompile);
        }
    }
}

#[derive(Clone)]
struct Source {
    /// It never starts with a character that a compiler would take for the start of a flag.
    path: PathBuf,
    bytes: Vec<u8>,
    /// The limit that it will run under, which some stacks and heaps must be told beforehand.
    memory: u64,
    site: Site,
    /// The checkout, whose library and crates a Rust file may use.
    root: Option<PathBuf>,
    profile: Profile,
    scratch: Arc<Scratch>,
    /// What its author should know, though it builds.
    notes: Vec<String>,
    /// The flags under which C or C++ was found to build.
    dialect: Vec<&'static str>,
}

/// Whose habits a build follows.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    /// An online judge with no habits of its own.
    Most,
    /// A problem that is given by its name. It is built as for `Most`, and told what `Exam` refuses.
    Course,
    /// CSP and NOIP, which build C++ with `-O2 -std=c++14 -static` and define no `ONLINE_JUDGE`.
    Exam,
    /// Java's class is `Main`, and no language gets extra time or memory. Rust's edition is 2024,
    /// C++14 is the default, and a source may not choose its own optimisation.
    Luogu,
    /// Its old compiler needs fewer headers, and its library takes fewer names.
    Poj,
}

impl Site {
    /// The site of a judge's `id`. A problem that is given by its name has none.
    pub fn of(id: Option<&str>) -> Site {
        match id.map(|id| id.split_once(' ')) {
            None => Site::Course,
            Some(Some(("Luogu", _))) => Site::Luogu,
            Some(Some(("POJ", _))) => Site::Poj,
            Some(_) => Site::Most,
        }
    }

    fn is_online(self) -> bool {
        self != Site::Exam
    }

    /// What a language gets of a statement's `limits`.
    pub fn limits(self, language: Language, limits: Limits) -> Limits {
        if self == Site::Luogu { limits } else { language.limits(limits) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    Judged,
    /// With the compiler's sanitizers or overflow checks.
    Checked,
}

type Compiled<T = Program> = Result<Result<T, CompileError>>;

impl Language {
    pub fn of(file: &Path) -> Option<Language> {
        Some(match &*file.extension()?.to_str()?.to_lowercase() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "rs" => Language::Rust,
            "py" => Language::Python,
            "java" => Language::Java,
            "go" => Language::Go,
            _ => return None,
        })
    }

    pub fn extension(self) -> &'static str {
        ["c", "cpp", "rs", "py", "java", "go"][self as usize]
    }

    /// The language that a command runs, if it is the runtime of one.
    pub(crate) fn run_by(command: &Path) -> Option<Language> {
        match command.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "java" => Some(Language::Java),
            "py" | "python" | "pypy" => Some(Language::Python),
            _ => None,
        }
    }

    /// What this language gets of a statement's `limits`.
    pub fn limits(self, limits: Limits) -> Limits {
        // The runtimes of Java and Python alone are over the smallest limits on memory.
        let memory = limits.memory.saturating_mul(2).clamp(LEAST_MEMORY, MOST_MEMORY);
        let memory = memory.max(limits.memory);
        let [cpu, clock, grace] =
            [limits.cpu, limits.clock, limits.grace].map(|it| it.saturating_mul(2));
        match self {
            Language::Java => Limits { cpu, clock, grace, memory },
            Language::Python => Limits { memory, ..limits },
            _ => limits,
        }
    }
}

/// Builds `file` with the habits of a `site`, to run under a statement's `memory` limit. `root` is
/// the checkout, if there is one.
pub fn build_for(site: Site, root: Option<&Path>, file: &Path, memory: u64) -> Compiled<Built> {
    let bytes =
        fs::read(file).with_context(|| Usage(tr!("cannot read {file:?}", "无法读取 {file:?}")))?;
    let mut language = Language::of(file).with_context(|| {
        Usage(tr!(
            "{file:?} does not end in .c, .cpp, .rs, .py, .java or .go; to run it as it is, put \
             it after `--`",
            "{file:?} 的扩展名不是 .c、.cpp、.rs、.py、.java 或 .go；若要直接运行它，请把它写在 `--` 之后"
        ))
    })?;
    if String::from_utf8_lossy(&bytes)
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .is_empty()
    {
        return Ok(Err(CompileError(tr!("the file is empty", "文件是空的"))));
    }
    let is_flag_like = file.to_string_lossy().starts_with(['-', '@', '+']);
    let path = if is_flag_like { Path::new(".").join(file) } else { file.to_owned() };
    let (root, profile, scratch) =
        (root.map(Path::to_owned), Profile::Judged, Arc::new(Scratch::new()?));
    let (notes, dialect) = Default::default();
    let mut source = Source { path, bytes, memory, site, root, profile, scratch, notes, dialect };
    let mut compiled = source.build(language)?;
    if compiled.is_err() && file.extension() == Some("C".as_ref()) {
        language = Language::Cpp;
        compiled = source.build(language)?;
        source.notes.push(slips::CAPITAL_C.to_string());
    }
    Ok(match compiled {
        Ok(program) => Ok(Built { program, language, source }),
        Err(error) => Err(slips::explained(error, &source, language)),
    })
}

impl Source {
    fn build(&mut self, language: Language) -> Compiled {
        let compiled = match language {
            Language::C | Language::Cpp => c::build(self, language),
            Language::Rust => rust::build(self),
            Language::Python => python::build(self),
            Language::Java => java::build(self),
            Language::Go => go::build(self),
        };
        Ok(compiled?.map(|program| program.in_folder(self.scratch.clone()).without_cmd()))
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The source without its BOM. What is not UTF-8, such as a comment in GBK, becomes question marks.
    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).trim_start_matches('\u{feff}').replace('\u{fffd}', "?")
    }

    fn write_copy(&self, name: &str, text: &str) -> Result<PathBuf> {
        let copy = self.scratch.path().join(name);
        fs::write(&copy, text)?;
        Ok(copy)
    }

    /// A path for a compiler that takes only UTF-8. It is the file's own where that will do, so that
    /// the files beside it are found.
    fn as_utf8(&self) -> Result<PathBuf> {
        match str::from_utf8(&self.bytes) {
            Ok(_) => Ok(self.path.clone()),
            Err(_) => self.write_copy(&self.name(), &self.text()),
        }
    }

    fn executable(&self) -> PathBuf {
        self.scratch.path().join(EXECUTABLE)
    }

    /// The linker's flag for a stack as large as the memory limit, where that takes one.
    fn stack_flag(&self) -> Option<String> {
        let bytes = self.memory.min(1 << 30).next_multiple_of(1 << 20);
        if cfg!(windows) {
            Some(format!("-Wl,--stack,{bytes}"))
        } else {
            cfg!(target_os = "macos")
                .then(|| format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20)))
        }
    }
}
