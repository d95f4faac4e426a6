//! What builds and runs here, but would not on a judge's Linux or under the exam's C++14.

use super::diagnosis::NO_RETURN;
use super::files::STRING;
use super::{Built, Language, Site, Source, c};
use crate::text::{clipped, tr};
use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;

/// The functions that Linux declares beyond the standard, after the headers that bring them.
const TAKEN: [(&str, &str); 3] = [
    ("cstring|strings?.h", "index|rindex"),
    ("cmath|math.h", "y0|y1|yn|j0|j1|jn|gamma"),
    ("unistd.h", "link|pipe|read|write|access|pause|sleep|alarm|dup|nice|sync|fork"),
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

impl Source {
    pub(super) fn as_in_the_exam(&self) -> Source {
        // Under the strict standard, other systems hide names that Linux keeps, such as `M_PI`.
        let standard = if cfg!(target_os = "linux") { "-std=c++14" } else { "-std=gnu++14" };
        Source { site: Site::Exam, dialect: vec![standard], ..self.clone() }
    }
}

impl Built {
    /// What its author should know, though it builds. For C and C++ this may run the compiler.
    pub fn notes(&self) -> Vec<String> {
        let (is_cpp, site) = (self.language == Language::Cpp, self.source.site);
        // On Linux these faults show by themselves, and POJ builds on Windows.
        let moves_to_linux = self.is_c() && !cfg!(target_os = "linux") && site != Site::Poj;
        let found = [
            (is_cpp && [Site::Luogu, Site::Course, Site::Exam].contains(&site))
                .then(|| self.gets()),
            (is_cpp && site == Site::Course).then(|| self.refused_by_the_exam()),
            moves_to_linux.then(|| self.missing_return()),
            moves_to_linux.then(|| self.header_of_windows()),
            (moves_to_linux && is_cpp).then(|| self.taken_name()),
        ];
        // A compiler that fails now costs only its note.
        let found = found.into_iter().flatten().filter_map(|note| note.ok()?);
        self.source.notes.iter().cloned().chain(found).collect()
    }

    /// The place of the first line of live code that matches `wanted`, and what the match is.
    fn first_use(&self, wanted: &str) -> Result<Option<(String, String)>> {
        let (wanted, string) = (pattern(wanted), pattern(STRING));
        if !wanted.is_match(&self.source.text()) {
            return Ok(None);
        }
        Ok(c::own_lines(&self.source, self.language)?.into_iter().find_map(|line| {
            let is_include = line.code.starts_with('#');
            let code = string.replace_all(&line.code, if is_include { "$0" } else { "" });
            Some((line.place, wanted.find(&code)?.as_str().into()))
        }))
    }

    fn gets(&self) -> Result<Option<String>> {
        let is_its_own =
            pattern(r"(void|int|bool|string|char\s*\*)\s*gets\b").is_match(&self.source.text());
        Ok(self.first_use(r"\bgets\s*\(")?.filter(|_| !is_its_own).map(|(place, _)| {
            tr!(
                "{place}: C++14 has no `gets`, so on Luogu and in the exam this does not build. \
                 Read with `cin`, `scanf` or `fgets`",
                "{place}：C++14 删除了 `gets`，在洛谷和考场上都会编译错误。请改用 `cin`、`scanf` 或 `fgets`"
            )
        }))
    }

    fn refused_by_the_exam(&self) -> Result<Option<String>> {
        let exam = self.source.as_in_the_exam();
        let errors = c::remarks(&exam, self.language, "error", &["-fsyntax-only", "-w"])?;
        let first = errors.into_iter().find(|(_, error)| !pattern(r"\bgets\b").is_match(error));
        Ok(first.map(|(place, error)| {
            let error = clipped(&format!("{place}: {error}"));
            tr!(
                "CSP and NOIP build with -std=c++14 and no ONLINE_JUDGE, and would refuse it: {error}",
                "CSP 和 NOIP 按 -std=c++14 编译，且不定义 ONLINE_JUDGE，它在考场上会编译错误：{error}"
            )
        }))
    }

    fn missing_return(&self) -> Result<Option<String>> {
        let mut warnings =
            c::remarks(&self.source, self.language, "warning", &["-Wreturn-type"])?.into_iter();
        Ok(warnings.find(|(_, warning)| pattern(NO_RETURN).is_match(warning)).map(|(place, _)| {
            tr!(
                "{place}: this function can end without a `return`. On a judge's Linux, a call \
                 that does so may crash or never end. Return a value, or make the function `void`",
                "{place}：这个函数可能没有执行 `return` 就结束。在评测机的 Linux 上，这样的调用可能崩溃或陷入死循环。请返回一个值，或者把函数改成 `void`"
            )
        }))
    }

    fn header_of_windows(&self) -> Result<Option<String>> {
        // A source that asks which system it is on may leave the header out on Linux.
        let asks = pattern("WIN(32|64|NT)|__MINGW|__linux|__unix").is_match(&self.source.text());
        let found =
            self.first_use(r#"(?i)include\s*[<"](windows|conio|io|direct|process|tchar)\.h[>"]"#)?;
        Ok(found.filter(|_| !asks).map(|(place, include)| {
            tr!(
                "{place}: `#{include}` works only on Windows, and on a judge's Linux it does not \
                 build. Take it out, with whatever needs it",
                "{place}：`#{include}` 只能在 Windows 上使用，在评测机的 Linux 上会编译错误。请删掉它和用到它的代码"
            )
        }))
    }

    /// The compiler decides, when it is shown a function of each name that Linux would declare.
    fn taken_name(&self) -> Result<Option<String>> {
        let text = self.source.text();
        let has = |headers| pattern(&format!(r"<({headers}|bits/stdc\+\+.h)>")).is_match(&text);
        let names = TAKEN.iter().filter(|(headers, _)| has(headers)).map(|it| it.1).join("|");
        let taken = pattern(&format!(r"\b({names})\b"));
        if names.is_empty() || !taken.is_match(&text) {
            return Ok(None);
        }
        let functions = names.split('|').map(|name| format!("void {name}(struct _Linux);\n"));
        let header = self.source.write_copy("linux.h", &String::from_iter(functions))?;
        let flags = ["-include", &header.to_string_lossy(), "-fsyntax-only", "-w"];
        Ok(c::remarks(&self.source, self.language, "error", &flags)?.into_iter().find_map(|(place, error)| {
            let name = taken.find(&error)?.as_str();
            Some(tr!(
                "{place}: on a judge's Linux the library has a function called `{name}`, so this \
                 global does not build there. Rename it",
                "{place}：评测机的 Linux 上已经有名为 `{name}` 的库函数，这个全局名字会导致编译错误，请改名"
            ))
        }))
    }
}
