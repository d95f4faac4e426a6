//! No module of the site: it opens the crate that `programs.rs` builds to WebAssembly, which goes on
//! with the recorder, the library, the solutions and `solve`. `scripts/runner.js` sets its variables.

#![allow(warnings)]

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::{env, process};

/// The line of the input that is being read, and what a complaint says of the format.
static LINE: AtomicUsize = AtomicUsize::new(1);
static NOTE: Mutex<String> = Mutex::new(String::new());

/// The marks of the cuts that the reader has switched off.
static OFF: LazyLock<Vec<usize>> =
    LazyLock::new(|| env::var("OFF").unwrap_or_default().split(',').flat_map(str::parse).collect());

fn is_on(mark: usize) -> bool {
    !OFF.contains(&mark)
}

/// Ends as `io::run` does on bad input. What has been searched so far is still reported.
fn refuse(cause: &dyn Display) -> ! {
    eprintln!("line {}: {cause}{}", LINE.load(Relaxed), NOTE.lock().unwrap());
    __recorder::report();
    process::exit(2)
}

fn main() {
    solve(&env::var("PROBLEM").unwrap_or_default());
    __recorder::report();
}
