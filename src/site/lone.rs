//! The lone judge that a site holds: the judge, with `open`.

fn main() -> std::process::ExitCode {
    judge::main_with(Some(site::open::run))
}
