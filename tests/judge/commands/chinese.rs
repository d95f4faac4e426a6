//! No message lacks its Chinese.

use super::cargo_judge;
use crate::common::{Trial, files_in, read, root, trials};
use regex_lite::Regex;

pub fn all() -> Vec<Trial> {
    trials![
        every_pair_has_chinese_in_its_second_place,
        every_commands_help_comes_in_chinese,
        help_and_wrong_usage_come_in_chinese,
        wrong_usage_names_its_cause_in_chinese
    ]
}

fn is_chinese(text: &str) -> bool {
    text.contains(|c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'))
}

/// Words in a row, which a name, a flag or a unit never is.
fn prose() -> Regex {
    Regex::new(r"[A-Za-z]{2,},? [a-z]{2,}").unwrap()
}

fn every_pair_has_chinese_in_its_second_place() {
    let literal = r#""((?:\\.|[^"\\])*)""#;
    let pair = Regex::new(&format!(r"(?s)\b(?:tr!|Words)\(\s*{literal},\s*{literal}")).unwrap();
    let (argument, prose) = (Regex::new(r"\{[^}]*\}").unwrap(), prose());
    let mut count = 0;
    for file in files_in(&root().join("src/judge"), "rs") {
        for found in pair.captures_iter(&read(&file)) {
            let [english, chinese] = [&found[1], &found[2]].map(|it| argument.replace_all(it, ""));
            let has_words = prose.is_match(&english) || prose.is_match(&chinese);
            assert!(is_chinese(&chinese) || !has_words, "{file:?}: {}", &found[0]);
            assert!(!chinese.contains("节点"), "{file:?} says 节点 for 结点");
            count += 1;
        }
    }
    assert!(count > 0);
}

/// Runs the command in Chinese, and returns what it said, of which no sentence is English.
fn said_in_chinese(code_wanted: i32, command: &str) -> String {
    // A command or a path may stand in a Chinese sentence.
    let code =
        Regex::new(r"cargo judge( \w+)?|`[^`]*`|'[^']*'|\bhelp\b|en, zh|\w+, \w+, .*").unwrap();
    let words = Vec::from_iter(["--lang", "zh"].into_iter().chain(command.split_whitespace()));
    let ran = cargo_judge(&words);
    ran.says(code_wanted, &[]);
    let said = ran.stdout + &ran.stderr;
    let rest = code.replace_all(&said, "").replace("Checker k_shortest", "");
    let english = prose().find(&rest).map(|found| found.as_str().to_owned());
    assert!(is_chinese(&said) && english.is_none(), "{command}: {english:?} in\n{said}");
    said
}

fn every_commands_help_comes_in_chinese() {
    let help = cargo_judge(&["--lang=en", "-h"]).success();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands = Vec::from_iter(listed.flat_map(|line| line.split_whitespace().next()));
    assert!(commands.len() >= 11, "{help}");
    let label = Regex::new(r"Usage|Arguments|Options|Commands|default|[Pp]ossible").unwrap();
    for command in commands {
        let said = said_in_chinese(0, &format!("help {command}"));
        assert!(!label.is_match(&said), "{said}");
        if command != "help" {
            assert_eq!(said_in_chinese(0, &format!("{command} --help")), said);
        }
    }
}

fn wrong_usage_names_its_cause_in_chinese() {
    for (command, cause) in [
        ("tsak", "没有 'tsak' 这个命令\n你要输入的也许是："),
        ("task gifts --hnit", "不认识参数 '--hnit'\n你要输入的也许是：--hint"),
        ("task", "缺少参数 <PROBLEM>\n用法：cargo judge task"),
        ("task gifts --hint", "'--hint <N>' 后面缺少值"),
        ("task gifts --hint 4", "的值不能是 '4'\n原因：应为允许范围内的整数"),
        ("task gifts --hint 1 --hint 2", "只能出现一次"),
        ("task gifts --hint 1 --solution", "不能与 '--solution' 同时使用"),
        ("check gifts a.cpp --timeout 0", "原因：应为正的秒数"),
        ("export gifts --to x", "可选值：hydro、icpc"),
    ] {
        let said = said_in_chinese(2, command);
        assert!(said.contains(cause), "{said}");
    }
}

fn help_and_wrong_usage_come_in_chinese() {
    for (code_wanted, command) in [
        (0, "-h"),
        (0, "--help"),
        (0, "list -h"),
        (0, "check -h"),
        (0, "show -h"),
        (0, "list"),
        (2, "check gifts a.cpp --tolerance x"),
        (2, "check gifts nowhere.cpp"),
        (2, "show gifts nowhere.in"),
        (2, ""),
        (2, "task gifts extra"),
        (2, "task gifts --hint x"),
        (2, "task gifts --solution=yes"),
        (2, "task gifts -o new.txt"),
        (2, "task gifts -o nowhere/new.cpp"),
        (2, "task gift"),
        (2, "task zzz"),
        (2, "task P1457"),
    ] {
        said_in_chinese(code_wanted, command);
    }
}
