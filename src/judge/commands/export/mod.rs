//! `cargo judge export`: a problem as a package for a school's own judge.

mod budget;
mod hydro;
mod icpc;
mod package;
mod zip;

use crate::catalog::{Project, Statement};
use crate::problems::KITS;
use crate::text::{self, Usage, progress, say};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use package::Package;
use std::path::PathBuf;
use zip::Zip;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum System {
    /// For Hydro's import of problems. One zip may hold several
    Hydro,
    /// The ICPC problem package format, with our solutions and no input validator. DOMjudge must be
    /// version 9 or later, as 8 ignores the checker
    Icpc,
}

#[derive(clap::Args)]
#[command(after_help = "\
A package has the task in English and Chinese, the limits, a checker, and the inputs that decide the
verdict of `check`: the stored and the full-size ones, and some of the random ones. It has no hints
and no challenges. The same checkout gives the same bytes.

Hydro cancels a problem whose cases' time limits add up to over 60 s, and counts Java's twice. To stay
within 30 s, small cases are joined or get half the time, and then random ones are left out.")]
pub struct Options {
    /// A binary's name, a Chinese title or a judge's id, which selects that judge's format and limits
    #[arg(value_name = "PROBLEM", required_unless_present = "all")]
    problems: Vec<String>,
    /// Take every problem of the course. Name your own to add them
    #[arg(long)]
    all: bool,
    /// The judge that is to read it
    #[arg(long, value_name = "SYSTEM")]
    to: System,
    /// The version of an ICPC package: the first suits problemtools, and the second BAPCtools
    #[arg(long, value_name = "VERSION", value_parser = icpc::VERSIONS, default_value = icpc::VERSIONS[0])]
    icpc_version: String,
    /// The zip to write. What it held is kept in FILE.zip.N.bak, and a file of the checkout is never
    /// overwritten
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
}

/// The problems to export: the course's in its order, and then a user's own as they were named.
fn statements<'a>(project: &'a Project, options: &Options) -> Result<Vec<Statement<'a>>> {
    let course = KITS.iter().map(|pair| pair.0).collect_vec();
    let place = |name: &str| course.iter().position(|&it| it == name);
    let ours = project.problems.iter().filter(|it| options.all && place(&it.name).is_some());
    let named = options.problems.iter().map(|typed| project.statement(typed));
    let mut all: Vec<_> = ours.map(Statement::of).map(Ok).chain(named).try_collect()?;
    all.sort_by_key(|statement| place(&statement.problem.name).unwrap_or(course.len()));
    Ok(all.into_iter().unique_by(Statement::to_string).collect())
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let statements = statements(project, options)?;
    let is_alone = statements.len() == 1;
    let why = "an ICPC package holds one problem: export each to a file of its own";
    ensure!(is_alone || options.to == System::Hydro, Usage(why.into()));

    let (mut zip, mut lines) = (Zip::new(), Vec::new());
    for (statement, number) in statements.iter().zip(1..) {
        statement.warn_if_assumed();
        statement.problem.warn_of_unread()?;
        let mut package = Package::of(project, statement)
            .with_context(|| format!("cannot export {statement}"))?;
        let name = &statement.problem.name;
        let files = match options.to {
            System::Hydro if is_alone => hydro::files(&mut package, name),
            // Hydro imports folders in the order of their names.
            System::Hydro => hydro::files(&mut package, &format!("{number:03}_{name}")),
            System::Icpc => icpc::files(project, &package, &options.icpc_version)?,
        };
        progress(format_args!("compressing {statement}"));
        let size = zip.add(&files)?;
        progress("");
        let cases = text::counted(package.entries.len(), "case");
        lines.push(format!("{statement}: {cases}, {} KB", size.div_ceil(1 << 10)));
    }
    let bytes = zip.finish()?;
    project.write(&options.output, &bytes)?;
    let size = bytes.len().div_ceil(1 << 10);
    say!("{}\nwrote {}: {size} KB", lines.join("\n"), text::path(&options.output))?;
    if options.to == System::Icpc {
        say!("DOMjudge must be version 9 or later, as version 8 ignores the checker.")?;
    }
    Ok(())
}
