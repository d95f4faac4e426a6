//! The help and the usage errors, which clap words only in English.

use crate::text::{self, Locale, Words, tr};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Error, Parser};
use itertools::Itertools;
use std::io::{IsTerminal, stdin};
use std::process::ExitCode;

/// Reads the command line. An error is wrong usage, or the help that was asked for.
pub fn parse<Cli: Parser>() -> Result<Cli, Error> {
    choose_locale();
    let mut command = Cli::command();
    if Locale::current() == Locale::Zh {
        // This adds clap's own `--help` and `help`, so that they can be worded too.
        command.build();
        command = command_in_chinese(command);
    }
    Cli::from_arg_matches(&command.try_get_matches()?)
}

/// Clap needs the help's words before it parses `--lang`, so this looks for that flag first.
fn choose_locale() {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words = words.take_while(|word| word != "--").collect_vec();
    let is_asked = |locale: &Locale| {
        words.contains(&format!("--lang={}", locale.code()))
            || words.windows(2).any(|pair| pair == ["--lang", locale.code()])
    };
    Locale::ALL.into_iter().filter(is_asked).for_each(Locale::choose);
}

fn command_in_chinese(command: Command) -> Command {
    let is_help = command.get_name() == "help";
    if is_help { command.about("显示本帮助，或某个命令的帮助") } else { command }
        .help_template("{about-with-newline}\n用法：{usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("命令")
        .mut_args(argument_in_chinese)
        .mut_subcommands(command_in_chinese)
}

fn argument_in_chinese(argument: Arg) -> Arg {
    let mut help = argument.get_help().map_or(String::new(), |help| help.to_string());
    if argument.get_id() == "help" {
        help = "显示帮助".into();
    } else if argument.get_action().takes_values() {
        for value in argument.get_possible_values() {
            help.extend(value.get_help().map(|help| format!("\n{}：{help}", value.get_name())));
        }
        let defaults = argument.get_default_values().iter();
        help.extend(defaults.map(|value| format!(" [默认：{}]", value.display())));
    }
    let heading = if argument.is_positional() { "参数" } else { "选项" };
    let argument = argument.hide_possible_values(true).hide_default_value(true);
    argument.help(help).long_help(None).help_heading(heading)
}

fn error_in_chinese(error: &Error) -> String {
    use ContextKind::*;
    let part = |kind| error.get(kind).map_or(String::new(), |value| value.to_string());
    let [argument, value, prior] = [InvalidArg, InvalidValue, PriorArg].map(part);
    // Our own parsers give their reasons in Chinese. Those of clap and Rust all read integers.
    let reason = std::error::Error::source(error).map(|reason| reason.to_string());
    let reason =
        reason.map(|it| if it.is_ascii() { "应为允许范围内的整数".into() } else { it });
    let fault = match error.kind() {
        ErrorKind::InvalidSubcommand => format!("没有 '{}' 这个命令", part(InvalidSubcommand)),
        ErrorKind::MissingSubcommand => "缺少命令".into(),
        ErrorKind::UnknownArgument => format!("不认识参数 '{argument}'"),
        ErrorKind::MissingRequiredArgument => format!("缺少参数 {argument}"),
        ErrorKind::ArgumentConflict if prior == argument => format!("'{argument}' 只能出现一次"),
        ErrorKind::ArgumentConflict => format!("'{argument}' 不能与 '{prior}' 同时使用"),
        ErrorKind::InvalidValue if value.is_empty() => format!("'{argument}' 后面缺少值"),
        ErrorKind::InvalidUtf8 => "参数中有无法识别的字符".into(),
        _ => format!("'{argument}' 的值不能是 '{value}'"),
    };
    let lines = [
        ("错误：", fault),
        ("原因：", reason.unwrap_or_default()),
        ("可选值：", [ValidValue, ValidSubcommand].map(part).concat().replace(", ", "、")),
        (
            "你要输入的也许是：",
            [SuggestedSubcommand, SuggestedArg, SuggestedValue].map(part).concat(),
        ),
        ("用法：", part(Usage).replacen("Usage: ", "", 1)),
    ];
    let lines = lines.iter().filter(|(_, words)| !words.is_empty());
    lines.map(|(label, words)| format!("{label}{words}\n")).join("") + "详细用法见 '--help'。"
}

/// Prints the help or the error that parsing has ended in.
pub fn report(error: &Error) -> ExitCode {
    let is_help = matches!(
        error.kind(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    );
    // A closed pipe loses nothing that matters here.
    match Locale::current() {
        Locale::Zh if !is_help => eprintln!("{}", text::escaped_lines(&error_in_chinese(error))),
        _ => drop(error.print()),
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
    wait_for_enter();
}

pub fn wait_for_enter() {
    if stdin().is_terminal() {
        eprintln!("\n{}", Words("Press Enter to close.", "按回车键退出。"));
        let _ = stdin().read_line(&mut String::new());
    }
}
