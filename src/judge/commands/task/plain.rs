//! The little Markdown that our tasks use, as plain text.

use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;
use textwrap::WordSeparator;
use textwrap::core::{Word, display_width};

/// What a line may not break inside. Chinese has no spaces, so a word also ends at each of its
/// characters, with any punctuation that follows. Quoted output, such as `5 or more`, stays whole.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let word = "(`[^`]*`|[^ 一-鿿，。；：、？])*[一-鿿]?[，。；：、？）]* *";
    Regex::new(word).expect("the pattern is valid")
});

/// Prose is wrapped to `width`. A sample or a figure stays as it is, so that it can be copied.
pub fn text(markdown: &str, width: usize) -> String {
    let mut text = String::new();
    for (place, piece) in markdown.split("```").enumerate() {
        if place % 2 == 1 {
            text += piece.trim_start_matches("text\n");
            text += "\n";
        } else {
            text.extend(piece.trim().split_terminator("\n\n").map(|it| block(it, width)));
        }
    }
    text.trim_end().into()
}

/// A heading, a list or a paragraph, with the gap after it.
fn block(block: &str, width: usize) -> String {
    let words = WordSeparator::Custom(|line| {
        Box::new(WORD.find_iter(line).map(|word| Word::from(word.as_str())))
    });
    let fill = |prose: &str, indent| {
        let options = textwrap::Options::new(width).subsequent_indent(indent).word_separator(words);
        textwrap::fill(&prose.lines().map(str::trim).join(" "), options)
    };
    let underlined = |heading, line: &str| line.repeat(display_width(heading));
    match block.split_once(' ') {
        Some(("#", title)) => format!("{title}\n{}\n", underlined(title, "=")),
        Some(("##", heading)) => format!("{heading}\n{}\n", underlined(heading, "-")),
        Some(("-", items)) => {
            items.split("\n- ").map(|item| fill(&format!("- {item}"), "  ")).join("\n") + "\n\n"
        }
        // A sample follows its label at once.
        None if block.ends_with([':', '：']) => fill(block, "") + "\n",
        _ => fill(block, "") + "\n\n",
    }
}
