//! No module of the site: it opens the crate that `programs.rs` builds to WebAssembly, which goes on
//! with the recorder, the library, the solutions and `solve`. `scripts/runner.js` sets its variables.
//!
//! WebAssembly cannot unwind to `io::run`, which knows the line that a complaint is about. So under
//! `cfg(player)` the library keeps that line here, and a complaint ends here.

extern crate self as classic_search;

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{BufWriter, Stdout, stdout};
use std::sync::LazyLock;
use std::{env, panic, process};

thread_local! {
    /// The line of the input that is being read.
    static LINE: Cell<usize> = Cell::new(1);
    /// What a complaint says of the format.
    static NOTE: RefCell<String> = RefCell::default();
}

/// The marks of the cuts that the reader has switched off.
static OFF: LazyLock<Vec<usize>> =
    LazyLock::new(|| env::var("OFF").unwrap_or_default().split(',').flat_map(str::parse).collect());

fn is_on(mark: usize) -> bool {
    !OFF.contains(&mark)
}

/// A run may be stopped at any moment, so each answer goes out as soon as it is written.
fn unbuffer(output: &mut BufWriter<Stdout>) {
    *output = BufWriter::with_capacity(0, stdout());
}

fn announce_line() {
    eprintln!("\x01line\t{}", LINE.get());
}

/// Ends as `io::run` does after a complaint. What has been searched so far is still reported.
fn stop(cause: &dyn Display) -> ! {
    eprintln!("line {}: {cause}{}", LINE.get(), NOTE.take());
    __recorder::report();
    process::exit(2)
}

fn main() {
    panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        __recorder::report();
    }));
    if !solve(&env::var("PROBLEM").unwrap_or_default()) {
        eprintln!("\x01unbuilt");
    }
    __recorder::report();
}
