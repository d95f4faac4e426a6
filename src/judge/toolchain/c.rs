//! C and C++.

use super::tool::{self, Tool};
use super::{CompileError, Compiled, Language, Profile, Site, Source, precompiled};
use crate::process::{Ending, Program, Run};
use crate::text::{Words, escaped, progress, tr};
use anyhow::Result;
use regex_lite::{Regex, escape};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const SANITIZERS: [&str; 6] = [
    "-w",
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// What POJ's old <iostream> brings with it.
const OLD_HEADERS: [&str; 5] = ["stdio.h", "stdlib.h", "string.h", "ctype.h", "limits.h"];

/// One way to build a source, and what its author should know if it builds only in this way.
struct Dialect {
    flags: Vec<&'static str>,
    note: Option<Words>,
    /// A trial's errors are never shown, so its warnings can be left on and read.
    is_trial: bool,
}

const NEWER_THAN_LUOGU: Words = Words(
    "it needs more than C++14, which is Luogu's default. Choose a newer C++ when you submit it",
    "它用到了 C++14 之后的特性，而洛谷默认使用 C++14。提交时请选择更新的 C++ 标准",
);

const ONLY_ON_POJ: Words = Words(
    "it builds only as POJ's old compiler builds it, and other judges will refuse it. Include \
     <cstring> for `memset` and <cstdio> for `scanf`, and give no global a name of the standard \
     library, such as `hash`",
    "它只能按 POJ 旧编译器的规则通过编译，其他评测网站会判 CE。用 `memset` 要包含 <cstring>，\
     用 `scanf` 要包含 <cstdio>，全局变量也不要取 `hash` 这类标准库里已有的名字",
);

/// The ways to try, in order. Judges let one choose the standard, and a program for an old judge
/// may call `gets`, or name a global `size`.
fn dialects(site: Site, language: Language, is_standard_set: bool) -> Vec<Dialect> {
    let plain =
        |flags: &[&'static str]| Dialect { flags: flags.into(), note: None, is_trial: false };
    let is_open_cpp = language == Language::Cpp && !is_standard_set;
    let mut all = Vec::new();
    if is_open_cpp && site == Site::Exam {
        all.push(plain(&["-std=c++14"]));
    } else if is_open_cpp {
        let note = (site == Site::Luogu).then_some(NEWER_THAN_LUOGU);
        all.extend(note.map(|_| Dialect { is_trial: true, ..plain(&["-std=gnu++14"]) }));
        all.extend(["-std=gnu++17", "-std=gnu++2a"].map(|it| Dialect { note, ..plain(&[it]) }));
        all.extend(["-std=gnu++14", "-std=gnu++11"].map(|it| plain(&[it])));
    } else if !is_standard_set {
        all.push(plain(&["-std=gnu11"]));
    }
    all.push(plain(&[]));
    if site == Site::Poj {
        let mut flags = OLD_HEADERS.map(|header| ["-include", header]).concat();
        flags.push("-D__int64=long long");
        let old = [&flags[..], &["-std=gnu++98"]].concat();
        let both = [Some(flags), is_open_cpp.then_some(old)].into_iter().flatten();
        all.extend(both.map(|flags| Dialect { flags, note: Some(ONLY_ON_POJ), is_trial: true }));
    }
    all
}

/// The compiler, and the arguments that hand it one source.
struct Compiler<'a> {
    tool: Tool,
    source: &'a Source,
    input: Vec<OsString>,
    /// Where it runs, if not in the caller's folder.
    folder: Option<&'a Path>,
}

impl<'a> Compiler<'a> {
    fn of(source: &'a Source, language: Language) -> Result<Compiler<'a>> {
        let (tool, name) = match language {
            Language::C => (Tool::named_by("CC", &["gcc"])?, "c"),
            _ => (Tool::named_by("CXX", &["g++"])?, "c++"),
        };
        let (mut input, mut folder) = (vec!["-x".into(), name.into()], None);
        if cfg!(windows) && !source.path.as_os_str().is_ascii() {
            // MinGW gets its arguments in the code page, which may not spell this path. It is
            // given a copy that tells its true name, and finds headers in the folder it runs in.
            let copy = source.scratch.path().join(format!("main.{name}"));
            let bytes = source.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source.bytes);
            let line = format!("#line 1 \"{}\"\n", source.name());
            std::fs::write(&copy, [line.as_bytes(), bytes].concat())?;
            input.extend([copy.into(), "-iquote".into(), ".".into()]);
            folder = source.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        } else {
            input.push(source.path.clone().into());
        }
        Ok(Compiler { tool, source, input, folder })
    }

    fn without_input(&self, flags: &[&str]) -> Program {
        let optimised = (!self.tool.has_flag("-O")).then_some("-O2");
        let online = self.source.site.is_online().then_some("-DONLINE_JUDGE");
        let command = self.tool.program().with_arguments(optimised).with_arguments(online);
        command.with_arguments(flags)
    }

    fn command(&self, flags: &[&str]) -> Program {
        self.without_input(flags).with_arguments(&self.input).working_in(self.folder)
    }

    fn precompiled(&self, dialect: &[&str]) -> Option<PathBuf> {
        precompiled::header(self.source, &self.tool, &self.without_input(dialect))
    }

    /// Does `work` with the flags of a `dialect`, and with its precompiled header if there is one.
    /// What fails is done again without that, so a damaged cache fails nothing and is never named.
    fn quickly(
        &self,
        dialect: &[&str],
        work: impl Fn(&[&str]) -> Result<(Program, Run)>,
    ) -> Result<(Program, Run)> {
        if let Some(header) = self.precompiled(dialect).filter(|it| it.exists()) {
            let (command, run) =
                work(&[dialect, &["-include", &header.to_string_lossy()]].concat())?;
            if run.succeeded() {
                return Ok((command, run));
            }
        }
        work(dialect)
    }

    fn link(&self, flags: &[&str]) -> Result<(Program, Run)> {
        let command = self
            .command(flags)
            .with_arguments(["-lm", "-o"])
            .with_argument(self.source.executable())
            .with_arguments(self.source.stack_flag());
        // MinGW's own libraries are often not where Windows looks for them. The exam links
        // statically too, which neither macOS nor the sanitizers can.
        let is_exam = self.source.site == Site::Exam && self.source.profile == Profile::Judged;
        if cfg!(windows) || cfg!(target_os = "linux") && is_exam {
            let command = command.clone().with_argument("-static");
            let run = self.tool.run(command.clone(), &self.source.scratch)?;
            // Some systems keep the static libraries in a package that is not installed.
            if !String::from_utf8_lossy(&run.stderr).contains("cannot find -l") {
                return Ok((command, run));
            }
        }
        Ok((command.clone(), self.tool.run(command, &self.source.scratch)?))
    }

    /// The first dialect that builds, or else the errors under the one that gives fewest. A slip in
    /// a C++11 program is then not buried under what C++17 would refuse in it.
    fn first_to_build(&self, dialects: Vec<Dialect>) -> Compiled<Dialect> {
        let mut errors = Vec::new();
        for mut dialect in dialects {
            // The compiler's own standard is only for one that knows none of ours.
            if dialect.flags.is_empty() && !errors.is_empty() {
                continue;
            }
            let quiet = (!dialect.is_trial).then_some("-w");
            let link = |flags: &[&str]| self.link(&[flags, quiet.as_slice()].concat());
            let (command, run) = self.quickly(&dialect.flags, link)?;
            let said = String::from_utf8_lossy(&run.stderr);
            let Err(error) = tool::outcome(&command, &run, &self.source.scratch) else {
                // GCC lets a few newer features pass with a warning, such as `auto [a, b]`.
                let is_newer =
                    ["only available with", "[-Wc++17-ext"].iter().any(|it| said.contains(it));
                let is_luogu = self.source.site == Site::Luogu;
                dialect.note = dialect.note.or((is_newer && is_luogu).then_some(NEWER_THAN_LUOGU));
                return Ok(Ok(dialect));
            };
            if !matches!(run.ending, Ending::Exited(_)) {
                return Ok(Err(error));
            }
            let complaint = said.lines().next().unwrap_or("");
            let is_unknown = dialect.flags.iter().any(|flag| complaint.contains(flag));
            errors.extend((!dialect.is_trial && !is_unknown).then_some(error));
        }
        let fewest = errors.into_iter().min_by_key(|error| error.0.matches("error: ").count());
        Ok(Err(fewest.expect("the dialect with no flags is known to every compiler")))
    }

    /// The lines that the preprocessor leaves of the source and its own headers, with each `#include`.
    fn own_lines(&self, flags: &[&str]) -> Result<Vec<Line>> {
        let command = self.command(&[flags, &["-E", "-dI", "-w"]].concat());
        let code = self.tool.compile(command, &self.source.scratch)?.unwrap_or_default();
        let (mut lines, mut files) = (Vec::new(), vec![self.source.name()]);
        let (mut number, mut is_system) = (0, false);
        for line in code.lines() {
            number += 1;
            // In `# 7 "a.h" 1 3`, a 1 enters the file, a 2 returns to it, and a 3 marks the system's.
            if let Some((next, rest)) = line.strip_prefix("# ").and_then(|it| it.split_once(' ')) {
                let (path, flags) = rest.rsplit_once('"').unwrap_or_default();
                number = next.parse::<i64>().unwrap_or(number) - 1;
                is_system = flags.contains('3');
                if flags.contains('1') {
                    files.extend(path.rsplit(['/', '\\', '"']).next().map(String::from));
                } else if flags.contains('2') {
                    files.pop();
                }
            } else if !is_system && let Some(file) = files.last() {
                lines
                    .push(Line { place: format!("{}:{number}", escaped(file)), code: line.into() });
            }
        }
        Ok(lines)
    }

    /// Luogu's GCC is patched to refuse a source that sets its own optimisation.
    fn refuse_own_optimisation(&self, flags: &[&str]) -> Compiled<()> {
        if !self.source.text().contains("optimize") {
            return Ok(Ok(()));
        }
        let attribute = r"(__attribute(__)?\s*\(\s*\(([^()]|\([^()]*\))*|gnu::)\b_*optimize_*\s*\(";
        let pattern = Regex::new(&format!(r"^\s*#\s*pragma\s+GCC\s+optimize|{attribute}"))?;
        let found = self.own_lines(flags)?.into_iter().find(|line| pattern.is_match(&line.code));
        let Some(Line { place, code }) = found else { return Ok(Ok(())) };
        Ok(Err(CompileError(format!("{place}: {}", code.trim())).because(&tr!(
            "Luogu refuses `#pragma GCC optimize` and the `optimize` attribute. Remove it, and \
             tick O2 when you submit",
            "洛谷不允许 `#pragma GCC optimize` 和 `optimize` 属性。请删掉它，提交时勾选 O2 优化"
        ))))
    }
}

/// A line of preprocessed code.
pub struct Line {
    /// The file's name and the line's number, as in `a.cpp:7`.
    pub place: String,
    pub code: String,
}

/// What the preprocessor leaves of a source that has been built, without the system's headers.
pub fn own_lines(source: &Source, language: Language) -> Result<Vec<Line>> {
    Compiler::of(source, language)?.own_lines(&source.dialect)
}

pub fn build(source: &mut Source, language: Language) -> Compiled {
    let compiler = Compiler::of(source, language)?;
    let program = compiler.tool.with_its_libraries(Program::at(source.executable()));
    if source.profile == Profile::Checked {
        let (command, run) = compiler.link(&[&source.dialect[..], &SANITIZERS].concat())?;
        let program = program
            .with_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
            .with_variable("UBSAN_OPTIONS", "print_stacktrace=1");
        return Ok(tool::outcome(&command, &run, &source.scratch).map(|_| program));
    }
    let all = dialects(source.site, language, compiler.tool.has_flag("-std"));
    let dialect = match compiler.first_to_build(all)? {
        Ok(dialect) => dialect,
        Err(error) => return Ok(Err(error)),
    };
    if source.site == Site::Luogu
        && let Err(error) = compiler.refuse_own_optimisation(&dialect.flags)?
    {
        return Ok(Err(error));
    }
    source.notes.extend(dialect.note.map(|note| note.to_string()));
    source.dialect = dialect.flags;
    Ok(Ok(program))
}

/// Precompiles the header for the dialect in which `source` has been built.
pub fn precompile(source: &Source) -> Result<()> {
    let compiler = Compiler::of(source, Language::Cpp)?;
    if let Some(header) = compiler.precompiled(&source.dialect).filter(|it| !it.exists()) {
        progress(tr!("precompiling <bits/stdc++.h>, once", "正在预编译 <bits/stdc++.h>，只需一次"));
        precompiled::make(&header, &compiler.tool, compiler.without_input(&source.dialect))?;
    }
    Ok(())
}

/// The place and the words of each error or warning, as `kind` says, that the compiler finds in a
/// source that has been built, when it is given `more` flags.
pub fn remarks(
    source: &Source,
    language: Language,
    kind: &str,
    more: &[&str],
) -> Result<Vec<(String, String)>> {
    let compiler = Compiler::of(source, language)?;
    let (_, run) = compiler.quickly(&source.dialect, |flags| {
        let command = compiler.command(&[flags, more, &["-S"]].concat()).with_argument("-o");
        let command = command.with_argument(source.scratch.path().join("main.s"));
        Ok((command.clone(), compiler.tool.run(command, &source.scratch)?))
    })?;
    let (said, name) = (String::from_utf8_lossy(&run.stderr), escape(&source.name()));
    let own =
        Regex::new(&format!(r"(?m)(?:^|[/\\])({name}:\d+):(?:\d+:)? (?:fatal )?{kind}: (.+)"))?;
    Ok(own.captures_iter(&said).map(|it| (escaped(&it[1]), it[2].trim_end().into())).collect())
}
