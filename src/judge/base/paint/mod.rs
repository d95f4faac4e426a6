//! The pieces that pictures are made of. Colour only repeats what the characters already say.

mod grid;
mod steps;
mod strip;
mod text;

pub use grid::{Cell, MOST_SIDE, grid};
pub use steps::steps;
pub use strip::strip;
pub use text::{Lines, clipped, glued, ink, padded, plain, prose, widest, wrapped};

use anstyle::{Ansi256Color, Color, Style};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = PLAIN.bold();
/// A grey that shows on dark and on light.
pub const DIM: Style = PLAIN.fg_color(colour(244));
pub const ACCENT: Style = PLAIN.fg_color(colour(208));

pub const BLUE: Style = black_on(117);
pub const GREEN: Style = black_on(157);
pub const RED: Style = black_on(210);
/// The colour of what the eye should find first.
pub const GOLD: Style = black_on(221);

const fn colour(code: u8) -> Option<Color> {
    Some(Color::Ansi256(Ansi256Color(code)))
}

const fn black_on(code: u8) -> Style {
    PLAIN.fg_color(colour(16)).bg_color(colour(code))
}

/// One of a cycle of backgrounds that are easy to tell apart.
pub fn tint(index: usize) -> Style {
    const CODES: [u8; 10] = [117, 157, 218, 229, 147, 215, 122, 183, 186, 252];
    black_on(CODES[index % CODES.len()])
}

/// The name of a region: A to Z, and round again.
pub fn letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}
