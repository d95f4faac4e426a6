//! Compiles bundles with bare `rustc`, as a judge does, and runs them.
//!
//! `OLD_RUSTC` names a second compiler, from before edition 2024.

mod command;
mod programs;
mod solutions;

use crate::common::{self, Trial, is_everything};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Calls `check` with the program that each compiler makes of `bundle` in its first edition. The
/// other editions only have to accept it, which costs a tenth as much.
fn with_program(bundle: &str, lints: &[&str], check: impl Fn(&Path)) {
    let folder = common::scratch_folder();
    fs::write(folder.path().join("main.rs"), bundle).unwrap();
    let ours: &[&str] =
        if is_everything() { &["2015", "2018", "2021", "2024"] } else { &["2015", "2024"] };
    let old = env::var_os("OLD_RUSTC").map(|rustc| (rustc, &["2015", "2018", "2021"][..]));
    for (compiler, editions) in [("rustc".into(), ours)].into_iter().chain(old) {
        for (index, edition) in editions.iter().enumerate() {
            let mut rustc = Command::new(&compiler);
            rustc.args(["main.rs", "-O", "--edition", edition]).args(lints);
            rustc.arg(if index == 0 { "--emit=link" } else { "--emit=metadata" });
            common::run(rustc.current_dir(&folder), "").success();
        }
        check(&folder.path().join("main").with_extension(env::consts::EXE_EXTENSION));
    }
}

pub fn all() -> Vec<Trial> {
    [programs::all, command::all, solutions::all].iter().flat_map(|all| all()).collect()
}
