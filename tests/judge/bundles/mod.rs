//! Compiles bundles with bare `rustc`, as a judge does, and runs them.
//!
//! `BUNDLE_RUSTC` names another compiler, and `BUNDLE_EDITIONS` other editions than "2015 2024".

mod command;
mod programs;
mod solutions;

use crate::common::Trial;
use crate::common::{self};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Calls `check` with the program that the first edition makes of `bundle`. The others only have
/// to accept it, which costs a tenth as much.
fn with_program(bundle: &str, lints: &[&str], check: impl FnOnce(&Path)) {
    let folder = common::scratch_folder();
    fs::write(folder.path().join("main.rs"), bundle).unwrap();
    let editions = env::var("BUNDLE_EDITIONS").unwrap_or("2015 2024".into());
    for (index, edition) in editions.split_whitespace().enumerate() {
        let mut rustc = Command::new(env::var_os("BUNDLE_RUSTC").unwrap_or("rustc".into()));
        rustc.args(["main.rs", "-O", "--edition", edition]).args(lints);
        rustc.arg(if index == 0 { "--emit=link" } else { "--emit=metadata" });
        common::run(rustc.current_dir(&folder), "").success();
    }
    check(&folder.path().join("main").with_extension(env::consts::EXE_EXTENSION));
}

pub fn all() -> Vec<Trial> {
    [programs::all, command::all, solutions::all].iter().flat_map(|all| all()).collect()
}
