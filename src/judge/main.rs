//! `cargo judge`.

fn main() -> std::process::ExitCode {
    judge::main()
}
