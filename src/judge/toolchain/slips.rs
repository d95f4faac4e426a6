//! The slips that show in a source file, in its compiler's errors or in its executable.

use super::files::STRING;
use super::tool::Tool;
use super::{Built, CompileError, Language, Source};
use crate::text::{Words, tr};
use regex_lite::Regex;

pub const CAPITAL_C: Words = Words(
    "it was built as C++, since it is no C. Systems differ on which a name ending in `.C` means: \
     rename it to `.cpp`",
    "它不是合法的 C 程序，所以按 C++ 编译了。各系统对扩展名 `.C` 的理解不同，请改成 `.cpp`",
);

pub const HUGE_ARRAY: Words = Words(
    "a global array is too large for the program to link or start. Work out its bytes (an `int` \
     has 4, and two dimensions multiply), and size it by the statement's limits",
    "某个全局数组太大，程序无法链接或启动。请算一算它的字节数（一个 `int` 占 4 字节，二维数组要把两维相乘），\
     按题目的数据范围来开",
);

/// A pattern for what a C or C++ compiler says, and what to do about it.
const COMPLAINTS: [(&str, Words); 3] = [
    (
        "main' must return",
        Words(
            "`void main` is no standard C++: write `int main`",
            "`void main` 不是标准的 C++，要写成 `int main`",
        ),
    ),
    (
        r"stdc\+\+\.h(' file not found|: No such file)",
        Words(
            "only GCC has <bits/stdc++.h>, and on macOS `g++` is Clang. Include the standard \
             headers that you use, or install GCC and set CXX to it",
            "只有 GCC 才有 <bits/stdc++.h>，而 macOS 上的 `g++` 其实是 Clang。请逐个包含用到的标准头文件，\
             或者安装 GCC 并用环境变量 CXX 指定它",
        ),
    ),
    ("relocation (truncated|overflow)|exceeds maximum object size|is too large", HUGE_ARRAY),
];

/// A pattern for each of the commonest errors, and what it means.
const GLOSSES: [(&str, Words); 11] = [
    (
        "not declared in this scope|undeclared|does not name a type|cannot find symbol",
        Words(
            "this name is not known here. It is misspelt, is declared later or in another block, \
             or needs its header or `using namespace std;`",
            "这里不认识这个名字。可能是拼错了，可能声明在后面或别的花括号里，也可能少了头文件或 \
             `using namespace std;`",
        ),
    ),
    (
        "expected (',' or )?';'|';' expected|expected initializer before",
        Words(
            "a `;` is missing, often at the end of the line before",
            "少了分号 `;`，常常是在上一行的末尾",
        ),
    ),
    (
        r"expected '[)\]}]'|expected declaration before '\}'|reached end of file",
        Words("the brackets do not pair up", "括号没有配对"),
    ),
    (
        "reference to .+ is ambiguous|redeclared as different kind",
        Words(
            "the standard library has this name too: rename yours",
            "这个名字与标准库里的重名了，请换一个",
        ),
    ),
    (
        "redeclaration|redefinition|conflicting declaration|already defined",
        Words("this name is declared twice", "同一个名字声明了两次"),
    ),
    (
        "no matching function|too (few|many) arguments",
        Words(
            "the arguments of this call do not fit the function, in number or in type",
            "调用函数时，参数的个数或类型不对",
        ),
    ),
    (
        "no match for 'operator[<>]'",
        Words(
            "a struct that is sorted, or kept in a `priority_queue`, `set` or `map`, needs a `const` \
             operator that compares two of them",
            "结构体要排序，或者放进 `priority_queue`、`set`、`map`，就得定义比较运算符，而且要带 `const`",
        ),
    ),
    (
        r"stray '\\'",
        Words(
            r"a `\` stands outside quotes",
            r"`\` 写在了引号外面。换行要写成 `'\n'`，反斜杠字符要写成 `'\\'`",
        ),
    ),
    (
        "No such file|file not found",
        Words("there is no such header: check its spelling", "没有这个头文件，请检查拼写"),
    ),
    (
        "undefined reference to .(main|WinMain)",
        Words("there is no function `main`: check its spelling", "没有 `main` 函数，请检查拼写"),
    ),
    (
        "IndentationError|TabError",
        Words("the lines of a block are not indented alike", "同一个代码块的缩进不一致"),
    ),
];

/// The words beside the first pattern in `table` that matches what a compiler `said`.
pub fn looked_up(table: &[(&str, Words)], said: &str) -> Option<Words> {
    let said = said.replace(['‘', '’'], "'");
    let matches = |pattern| Regex::new(pattern).expect("the pattern is valid").is_match(&said);
    table.iter().find(|(pattern, _)| matches(pattern)).map(|&(_, words)| words)
}

/// A line on what the first error among the lines that a compiler `said` means.
pub fn gloss(said: &[&str]) -> Option<String> {
    let is_error =
        |line: &&&str| ["error", "Error", "undefined"].iter().any(|it| line.contains(it));
    let mut errors = said.iter().filter(|line| !line.starts_with("$ ")).filter(is_error);
    let meaning = looked_up(&GLOSSES, errors.find(|line| !line.ends_with(':'))?)?;
    Some(tr!("the first error means: {meaning}", "第一条错误的意思是：{meaning}"))
}

/// Names the first of a Chinese keyboard's punctuation marks outside comments and strings.
fn full_width(source: &Source, language: Language) -> Option<String> {
    // In a source that is saved in GBK, each such mark reads as the replacement character.
    let marks = "[\u{3000}-\u{3011}\u{ff01}-\u{ff5e}‘’“”\u{fffd}]";
    let pattern = Regex::new(&format!("{}|{STRING}|({marks})", language.comment())).ok()?;
    let text = String::from_utf8_lossy(&source.bytes);
    let found = pattern.captures_iter(&text).find_map(|found| found.get(1))?;
    let line = 1 + text[..found.start()].matches('\n').count();
    let mark = match found.as_str() {
        "\u{fffd}" => tr!("character, such as `；`, `，` or `（`", "字符（如 `；`、`，` 或 `（`）"),
        "\u{3000}" => tr!("space", "空格"),
        mark => tr!("`{mark}`", "的 `{mark}`"),
    };
    Some(tr!(
        "line {line} has a full-width {mark}. Type it again with the keyboard set to English",
        "第 {line} 行有全角{mark}。请切换到英文输入法，重新输入"
    ))
}

pub fn explained(error: CompileError, source: &Source, language: Language) -> CompileError {
    if crate::text::is_utf16(&source.bytes) {
        return error.because(&tr!(
            "the file is saved as UTF-16: save it again as UTF-8",
            "文件的编码是 UTF-16，请另存为 UTF-8"
        ));
    }
    let is_c = matches!(language, Language::C | Language::Cpp);
    let is_capital = source.path.extension() == Some("C".as_ref());
    let known = looked_up(&COMPLAINTS, &error.0).filter(|_| is_c).map(|it| it.to_string());
    let cause = known.or_else(|| full_width(source, language));
    match cause.or(is_capital.then(|| CAPITAL_C.to_string())) {
        Some(cause) => error.because(&cause),
        None => error,
    }
}

impl Built {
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
