//! The player, which steps through a run of a classic solution.
//!
//! `programs` builds the solutions to WebAssembly with their marks recording. In the page,
//! `scripts` run one and read its record, and `pictures` draw a moment of it. A problem's picture
//! knows what the expressions of its solution's marks are, so the two change together. A problem
//! with no picture of its own gets one of `pictures/plain.js`.

mod listing;
mod programs;
mod solution;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use judge::{Locale, Problem, Project, Words};
use listing::Listing;
use maud::{PreEscaped, html};
use solution::Solution;

/// They share one scope, and each may use those before it while it loads.
const SCRIPTS: [&str; 22] = [
    include_str!("scripts/elements.js"),
    include_str!("scripts/runner.js"),
    include_str!("scripts/record.js"),
    include_str!("scripts/picture.js"),
    include_str!("scripts/outcome.js"),
    include_str!("scripts/listing.js"),
    include_str!("scripts/switches.js"),
    include_str!("pictures/grid.js"),
    include_str!("pictures/waiting.js"),
    include_str!("pictures/tree.js"),
    include_str!("pictures/plain.js"),
    include_str!("pictures/maps.js"),
    include_str!("pictures/circuit.js"),
    include_str!("pictures/line.js"),
    include_str!("pictures/graph.js"),
    include_str!("pictures/boards.js"),
    include_str!("pictures/strings.js"),
    include_str!("pictures/backtracking.js"),
    include_str!("pictures/packing.js"),
    include_str!("pictures/halves.js"),
    include_str!("pictures/deepening.js"),
    include_str!("scripts/player.js"),
];

/// The files that every player needs, by their paths in the folder. A page that is opened from a
/// file cannot fetch another, so the WebAssembly comes as a script.
pub fn files(project: &Project) -> Result<Vec<(String, Vec<u8>)>> {
    let programs = BASE64_STANDARD.encode(programs::build(project)?);
    let files = [
        ("assets/programs.js", format!("const PROGRAMS = \"{programs}\";\n")),
        ("assets/player.js", format!("\"use strict\";\n{{\n{}}}\n", SCRIPTS.join("\n"))),
        ("assets/player.css", include_str!("player.css").into()),
    ];
    Ok(files.map(|(path, text)| (path.into(), text.into())).into())
}

/// The script takes this away, so it stays in a browser that cannot even read the script.
const LOADING: Words = Words(
    "The player is loading. If this line stays, the browser is too old for it: use Chrome 86 or \
     later, or a recent Edge or Firefox.",
    "播放器正在加载。如果这行字一直不消失，说明浏览器太旧，请改用 Chrome 86 及以上版本，或较新的 Edge、Firefox。",
);

/// One player, which starts on `input`. Its script adds the controls. It is empty for a problem that
/// has no marks, or whose marks [`files`] has found fault with.
pub fn html(problem: &Problem, locale: Locale, input: &str) -> Result<String> {
    let Ok(Some(solution)) = Solution::of(problem) else { return Ok(String::new()) };
    let listing = Listing::of(problem, &solution, locale)?;
    let player = html! {
        .player data-problem=(problem.name) data-marks=(listing.marks) {
            p { (LOADING.of(locale)) }
            textarea spellcheck="false" wrap="off" autocomplete="off" { (input) }
            .listing { (PreEscaped(listing.tabs)) }
        }
    };
    Ok(player.into())
}
