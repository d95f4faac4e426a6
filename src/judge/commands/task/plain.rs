//! The little Markdown that our tasks use, as plain text.

use crate::paint::{Text, plain};
use itertools::Itertools;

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
    let underlined = |heading, line: &str| line.repeat(plain(heading).width());
    match block.split_once(' ') {
        Some(("#", title)) => format!("{title}\n{}\n", underlined(title, "=")),
        Some(("##", heading)) => format!("{heading}\n{}\n", underlined(heading, "-")),
        Some(("-", items)) => {
            let item =
                |item| format!("- {}", filled(item, width.saturating_sub(2)).replace('\n', "\n  "));
            items.split("\n- ").map(item).join("\n") + "\n\n"
        }
        // A sample follows its label at once.
        None if block.ends_with([':', '：']) => filled(block, width) + "\n",
        _ => filled(block, width) + "\n\n",
    }
}

/// Quoted output, such as `5 or more`, stays on one line.
fn filled(prose: &str, width: usize) -> String {
    let piece = |(place, piece): (usize, &str)| match place % 2 {
        0 => plain(piece),
        _ => plain(format!("`{piece}`")).glued(),
    };
    let text: Text = prose.lines().map(str::trim).join(" ").split('`').enumerate().map(piece).sum();
    text.wrapped(width).iter().join("\n")
}
