//! `cargo site`.

use clap::Parser;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Writes the course as web pages, which open from the folder itself or from any static host
#[derive(Parser)]
#[command(name = "cargo site", bin_name = "cargo site")]
struct Options {
    /// A new or empty folder, or one that holds only what `cargo site` wrote
    folder: PathBuf,
    /// The system for the lone judge, such as x86_64-pc-windows-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

fn main() -> ExitCode {
    // The bundler runs rustc through this program.
    judge::start();
    let Options { folder, target } = Options::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("it is src/site");
    if let Err(error) = site::write(root, &folder, target.as_deref()) {
        eprintln!("error: {error:#}");
        return ExitCode::from(2);
    }
    println!("Open {}", folder.join("index.html").display());
    ExitCode::SUCCESS
}
