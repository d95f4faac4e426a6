//! The course's C++ programs have their comments in both languages, and a reader is shown one.

use super::Locale;

/// `source` with the comments of one language. A comment is either `// English | 中文`, which may
/// follow code, or a whole line in one language.
pub fn cpp_in(source: &str, locale: Locale) -> String {
    let wants_chinese = locale == Locale::Zh;
    let kept = |line: &str| {
        let Some((code, comment)) = line.split_once("// ") else { return Some(line.to_owned()) };
        if let Some((english, chinese)) = comment.rsplit_once(" | ") {
            return Some(format!("{code}// {}", if wants_chinese { chinese } else { english }));
        }
        let is_chinese = comment.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c));
        (is_chinese == wants_chinese || !code.trim().is_empty()).then(|| line.to_owned())
    };
    source.lines().filter_map(kept).map(|line| line + "\n").collect()
}

/// As [`cpp_in`], less the bare labels such as `// Visit | 访问`, which only tell the player which
/// line to light.
pub fn cpp_to_paste(source: &str, locale: Locale) -> String {
    let unlabelled = |line: &str| {
        let labels = ["// Visit | ", "// Push | ", "// Found | ", "// Undo | ", "// Show | "];
        match labels.iter().find_map(|label| line.split_once(label)) {
            Some((code, _)) if code.trim().is_empty() => String::new(),
            Some((code, _)) => format!("{}\n", code.trim_end()),
            None => format!("{line}\n"),
        }
    };
    cpp_in(&source.lines().map(unlabelled).collect::<String>(), locale)
}
