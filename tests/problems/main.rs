//! Each problem: its solution's handling of input, and all that the judge knows of it.

mod checkers;
#[path = "../common/mod.rs"]
mod common;
mod exhaustive;
mod input;
mod kits;
mod pictures;
mod readme;
mod streams;
mod tasks;
mod traps;

fn main() -> std::process::ExitCode {
    common::main(|| {
        let lists = [
            kits::all,
            checkers::all,
            exhaustive::all,
            input::all,
            pictures::all,
            readme::all,
            streams::all,
            tasks::all,
            traps::all,
        ];
        lists.iter().flat_map(|all| all()).collect()
    })
}
