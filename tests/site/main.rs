//! The site's Rust. The `*.test.mjs` beside this file drive the built site in a browser.

mod folder;
mod markdown;
mod problems;
