//! The judge: its commands, compilers, bundles and layers.

mod bundles;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod files;
mod languages;
mod layers;
mod recursion;
mod stand_ins;

// The stand-in's macros look for it at the root.
use stand_ins::our_itertools::Itertools;

fn main() -> std::process::ExitCode {
    judge::start();
    if std::env::args().nth(1).is_some_and(|first| first == languages::FLAG) {
        return languages::build_chosen();
    }
    common::main(|| {
        let lists = [
            commands::all,
            bundles::all,
            course::all,
            files::all,
            languages::all,
            layers::all,
            recursion::all,
            stand_ins::all,
        ];
        lists.iter().flat_map(|all| all()).collect()
    })
}
