//! The little Markdown that our tasks use, as plain text.

use itertools::Itertools;
use textwrap::core::display_width;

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
    let fill = |prose: &str, indent| {
        let options = textwrap::Options::new(width).subsequent_indent(indent);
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
