//! `cargo judge bundle`: a solution, then the parts of the library and of the stand-ins it uses.

mod attributes;
mod crates;
mod draft;
mod edits;
mod imports;
mod includes;
mod modules;
mod parts;
mod paths;
mod prune;
mod rustc;
mod samples;
mod searches;

pub use crates::extern_flags;

use crate::project::{Problem, Project};
use crate::usage::Usage;
use anyhow::{Context, Result, bail};
use crates::{ITERTOOLS, LIBRARY, PROCONIO};
use itertools::Itertools;
use prune::{MARK, Scope};
use rustc::{Remark, Rustc};
use searches::Search;
use std::io::{Write, stdout};
use std::path::PathBuf;

const SOURCE_LIMITS: [(usize, &str); 3] = [
    (50_000, "Luogu and SPOJ (50 KB, by a third party's report)"),
    (64_000, "Codeforces (64 KB, by a third party's report)"),
    (128 << 10, "Hydro sites (128 KiB by default)"),
];

#[derive(clap::Args)]
#[command(after_help = "\
The file holds one search, and stand-ins for what it uses of proconio, itertools and rustc-hash.
They give the crates' results, but the order of a hash map is not promised to match.
The file is compiled and run on the problem's sample* cases before it is written.")]
pub struct Options {
    /// A binary's name, a Chinese title or a judge's id
    problem: String,
    /// Write to FILE instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take the classic search instead of the strong one
    #[arg(long)]
    classic: bool,
    /// Inline only our library, for a judge such as AtCoder that has the three crates. Its
    /// versions may be older than ours, and lack what the solution or the library uses
    #[arg(long)]
    keep_crates: bool,
}

impl Options {
    fn search(&self) -> Search {
        if self.classic { Search::Classic } else { Search::Strong }
    }
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let problem = project.problem(&options.problem)?;
    let flags = if options.keep_crates { extern_flags(&project.root)? } else { Vec::new() };
    let rustc = Rustc::new(flags)?;
    let text = bundle(project, problem, options, &rustc)?;
    samples::check(project, problem, options.search(), &rustc.build(&text)?)?;
    warn_of_judges(&text, options, &rustc)?;
    match &options.output {
        Some(path) => std::fs::write(path, &text)
            .with_context(|| Usage(format!("cannot write {}", path.display())))?,
        None => stdout().write_all(text.as_bytes())?,
    }
    eprintln!("{}: {} bytes", problem.name, text.len());
    Ok(())
}

fn bundle(
    project: &Project,
    problem: &Problem,
    options: &Options,
    rustc: &Rustc,
) -> Result<String> {
    let settled = searches::settle(&modules::solution(&problem.source)?, options.search())?;
    let mut solution = settled.text;
    let inlined = if options.keep_crates { &[LIBRARY][..] } else { &crates::ALL };
    let crates = crates::named(&project.root, &solution, inlined)?;
    if crates.iter().any(|one| one.name == PROCONIO.0) {
        solution = attributes::expand(&solution)?;
    }
    let mut whole = paths::at_root(&solution, &crates)?.trim().to_owned() + "\n";
    for one in &crates {
        let what = if one.name == LIBRARY.0 { "The library" } else { "A stand-in for the crate" };
        whole += &format!("\n// {what}, cut down to what is used above.\n{MARK}");
        whole += &one.as_module(&crates)?;
    }

    let scope = if settled.had_two_searches { Scope::Everything } else { Scope::Crates };
    let pruned = match prune::prune(whole, scope, rustc)? {
        Ok(pruned) => pruned,
        Err(errors) => {
            project.build(&[problem])?;
            let name = &problem.name;
            bail!(
                "{name} builds with cargo, but its bundle lacks something:\n\n{}",
                explain(&errors)
            );
        }
    };
    let (solution, rest) = pruned.split_at(pruned.find(MARK).unwrap_or(pruned.len()));
    let rest = crates.iter().fold(rest.replace(MARK, ""), |rest, one| one.export_macros(&rest));
    Ok((solution.to_owned() + &edits::with_tabs(&rest)?).trim_end().to_owned() + "\n")
}

/// Says what the stand-ins lack, for a solution that builds with the real crates.
fn explain(errors: &[Remark]) -> String {
    let explain_one = |error: &Remark| {
        let named = crates::ALL[1..].iter().find(|(name, _)| error.rendered.contains(name));
        // Of the three crates, only itertools adds methods to other crates' types.
        let by_method = (error.code == "E0599").then_some(&ITERTOOLS);
        let place = by_method.or(named).map_or("src/judge/stand_ins/", |(_, path)| path);
        format!(
            "{}If that comes from a crate, add it to {place}, or use --keep-crates on a judge \
             that has the crate",
            error.rendered
        )
    };
    errors.iter().take(3).map(explain_one).join("\n\n")
}

fn warn_of_judges(bundle: &str, options: &Options, rustc: &Rustc) -> Result<()> {
    // A judge that has crates builds with cargo, in a later edition than 2015.
    for edition in &["2015", "2018", "2021"][usize::from(options.keep_crates)..] {
        let remarks = rustc.check(bundle, edition, &[])?;
        // What builds in one edition and in 2024 is taken to build in those between.
        let Some(error) = remarks.iter().find(|remark| remark.is_error) else { break };
        eprintln!("warning: a judge on edition {edition} will refuse it: {}", error.message);
    }
    let passed = SOURCE_LIMITS.iter().filter(|(most, _)| bundle.len() > *most);
    let judges = passed.map(|(_, judges)| judges).join(", ");
    if !judges.is_empty() {
        eprintln!("warning: it is over the source limit of {judges}");
    }
    Ok(())
}
