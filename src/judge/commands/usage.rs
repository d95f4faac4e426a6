//! The help and the usage errors, which clap words only in English.

use crate::text::{self, Locale, Words, tr};
use itertools::Itertools;
use regex_lite::Regex;
use std::io::{IsTerminal, stdin};
use std::process::ExitCode;

/// A pattern for each of clap's phrases, and its Chinese.
const PHRASES: &[Words] = &[
    Words("(?m)^error: ", "错误："),
    Words("  tip: ", "  提示："),
    Words("Usage: ", "用法："),
    Words("Commands:", "命令："),
    Words("Arguments:", "参数："),
    Words("Options:", "选项："),
    Words(r"Print\s+this\s+message[^)]*\)", "显示本帮助，或某个命令的帮助"),
    Words(r"Print\s+help(\s+\([^)]*\))?", "显示帮助"),
    Words(r"possible\s+values: ", "可选值："),
    Words("For more information, try (.*)\\.", "详细用法见 $1。"),
    Words("unrecognized subcommand", "没有这个命令："),
    Words("unexpected argument (.*) found", "不认识参数 $1"),
    Words("(a|some) similar \\w+ exists?: ", "你要输入的也许是 "),
    Words("to pass (.*) as a value, use ", "若要把 $1 当作值，请写成 "),
    Words("subcommand (.*) exists; to use it, remove.*", "若要使用命令 $1，请去掉它前面的 '--'"),
    Words("the following required arguments were not provided:", "缺少以下参数："),
    Words("'.*' requires a subcommand but one was not provided", "缺少命令"),
    Words("subcommands: ", "命令："),
    Words("a value is required for (.*) but none was supplied", "$1 后面缺少值"),
    Words("unexpected value (.*) for (.*) found.*", "$2 不需要值，却给了 $1"),
    Words("invalid value (.*) for ('[^']*')", "$2 的值不能是 $1"),
    Words("the argument (.*) cannot be used multiple times", "$1 只能出现一次"),
    Words("the argument (.*) cannot be used with", "$1 不能与这些参数同用："),
    Words(r"\S+ is not in (\d+)\.\.=(\d+)", "应在 $1 到 $2 之间"),
    Words("invalid digit found in string|cannot parse integer.*", "应为正整数"),
    Words("number too large to fit in target type", "这个数太大了"),
];

/// Clap needs the help's words before it parses `--lang`, so this looks for that flag first.
pub fn choose_locale() {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words = words.take_while(|word| word != "--").collect_vec();
    let is_asked = |locale: &Locale| {
        words.contains(&format!("--lang={}", locale.code()))
            || words.windows(2).any(|pair| pair == ["--lang", locale.code()])
    };
    Locale::ALL.into_iter().filter(is_asked).for_each(Locale::choose);
}

/// Prints the help or the error that parsing has ended in.
pub fn report(error: &clap::Error) -> ExitCode {
    let translated = || {
        PHRASES.iter().fold(error.to_string(), |said, Words(english, chinese)| {
            let pattern = Regex::new(english).expect("the pattern is valid");
            pattern.replace_all(&said, *chinese).into_owned()
        })
    };
    // A closed pipe loses nothing that matters here.
    match Locale::current() {
        Locale::En => drop(error.print()),
        Locale::Zh if error.use_stderr() => eprintln!("{}", text::escaped_lines(&translated())),
        Locale::Zh => drop(text::say!("{}", translated().trim_end())),
    }
    if cfg!(windows) && std::env::args_os().len() == 1 && text::program() != "cargo judge" {
        greet();
    }
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}

/// After a double click the window would close at once, with the help unread.
fn greet() {
    let judge = text::program();
    let steps = tr!(
        "This program is used from a terminal. Open its folder, type cmd in the address bar, and press Enter.
Then try:
  {judge} list
  {judge} task P1596 -o mine.cpp
  {judge} check P1596 mine.cpp",
        "本程序要在命令行中使用。打开它所在的文件夹，在地址栏输入 cmd 并按回车键，然后依次试试：
  {judge} list
  {judge} task P1596 -o mine.cpp
  {judge} check P1596 mine.cpp"
    );
    eprintln!("\n{steps}");
    if stdin().is_terminal() {
        eprintln!("\n{}", Words("Press Enter to close.", "按回车键退出。"));
        let _ = stdin().read_line(&mut String::new());
    }
}
