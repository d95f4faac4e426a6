//! The solutions' command line. `cargo judge bundle` settles both calls, so a paste has neither.

use std::io::Write;

/// Whether `--classic` was given. Any other argument gets a usage line and exit code 2.
pub fn classic() -> bool {
    let mut arguments = std::env::args_os().skip(1);
    let is_given = arguments.len() > 0;
    if let Some(unknown) = arguments.find(|argument| argument != "--classic") {
        let usage = "usage: cargo run --bin PROBLEM [-- --classic] < INPUT";
        let _ = writeln!(std::io::stderr(), "unknown argument {unknown:?}\n{usage}");
        std::process::exit(2);
    }
    is_given
}

/// For a problem with one search: checks the arguments as [`classic`] does.
pub fn check() {
    classic();
}
