//! The little Markdown that our tasks use, as plain text.

use crate::paint::{glued, wrapped};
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
    let underlined = |heading, line: &str| line.repeat(display_width(heading));
    match block.split_once(' ') {
        Some(("#", title)) => format!("{title}\n{}\n", underlined(title, "=")),
        Some(("##", heading)) => format!("{heading}\n{}\n", underlined(heading, "-")),
        Some(("-", items)) => {
            items.split("\n- ").map(|item| filled(&format!("- {item}"), width, "  ")).join("\n")
                + "\n\n"
        }
        // A sample follows its label at once.
        None if block.ends_with([':', '：']) => filled(block, width, "") + "\n",
        _ => filled(block, width, "") + "\n\n",
    }
}

/// Quoted output, such as `5 or more`, stays on one line.
fn filled(prose: &str, width: usize, indent: &str) -> String {
    let piece =
        |(place, piece): (usize, &str)| if place % 2 == 1 { glued(piece) } else { piece.into() };
    let text = prose.lines().map(str::trim).join(" ").split('`').enumerate().map(piece).join("`");
    wrapped(&text, width, indent).join("\n")
}
