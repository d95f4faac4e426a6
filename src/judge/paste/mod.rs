//! A bundle, the one file to paste: a solution, then what it uses of the library and the stand-ins.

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
mod searches;

pub use searches::Variant;

use crate::catalog::{Problem, Project};
use crate::marks::without_recording_comments;
use crate::process::{Program, Scratch};
use crate::toolchain::rustc::{Remark, Rustc, Said};
use crate::toolchain::{CompileError, cargo};
use anyhow::{Result, bail};
use crates::{ITERTOOLS, LIBRARY, PROCONIO};
use itertools::Itertools;
use prune::{CRATE_START, Scope};

pub struct Bundle {
    pub text: String,
    rustc: Rustc,
}

impl Bundle {
    /// With `keeps_crates`, only our library is inlined.
    pub fn of(
        project: &Project,
        problem: &Problem,
        search: Variant,
        keeps_crates: bool,
    ) -> Result<Bundle> {
        let root = project.checkout()?;
        let flags = if keeps_crates { cargo::extern_flags(root)? } else { Vec::new() };
        let mut rustc = Rustc::new(Scratch::new()?.into(), flags)?;
        rustc.is_under_cargo = false;
        Ok(Bundle { text: text(project, problem, search, keeps_crates, &rustc)?, rustc })
    }

    pub fn build(&self) -> Result<Program> {
        Ok(compile(&self.rustc, &self.text, "2024", &[])?.program?)
    }

    /// The first error that a judge on this edition would give.
    pub fn error_in(&self, edition: &str) -> Result<Option<String>> {
        let mut remarks = check(&self.rustc, &self.text, edition, &[])?.into_iter();
        Ok(remarks.find(|remark| remark.is_error).map(|error| error.message))
    }
}

fn compile(rustc: &Rustc, text: &str, edition: &str, flags: &[&str]) -> Result<Said> {
    let file = rustc.scratch.path().join("bundle.rs");
    std::fs::write(&file, text)?;
    let short_paths = format!("--remap-path-prefix={}=", rustc.scratch.path().display());
    rustc.run(&file, edition, &[&[&*short_paths], flags].concat())
}

/// What the compiler says of places in `text`.
fn check(rustc: &Rustc, text: &str, edition: &str, lints: &[&str]) -> Result<Vec<Remark>> {
    let mut said = compile(rustc, text, edition, &[&["--emit=metadata"], lints].concat())?;
    said.remarks.retain(|remark| !remark.places.is_empty());
    match said.program {
        Err(CompileError(words)) if !said.remarks.iter().any(|remark| remark.is_error) => {
            bail!("rustc failed:\n{words}")
        }
        _ => Ok(said.remarks),
    }
}

fn text(
    project: &Project,
    problem: &Problem,
    search: Variant,
    keeps_crates: bool,
    rustc: &Rustc,
) -> Result<String> {
    let settled = searches::settle(&modules::solution(problem.binary()?)?, search)?;
    let mut solution = settled.text;
    // A user's own words all stay.
    if problem.is_in_course() {
        solution = standing_alone(&solution);
    }
    let inlined = if keeps_crates { &[LIBRARY][..] } else { &crates::ALL };
    let crates = crates::named(&project.root, &solution, inlined)?;
    if crates.iter().any(|one| one.name == PROCONIO.0) {
        solution = attributes::expand(&solution)?;
    }
    let mut whole = paths::at_root(&solution, &crates)?.trim().to_owned() + "\n";
    for one in &crates {
        let what = if one.name == LIBRARY.0 { "The library" } else { "A stand-in for the crate" };
        whole += &format!("\n// {what}, cut down to what is used above.\n{CRATE_START}");
        whole += &one.as_module(&crates)?;
    }

    let scope = if settled.had_two_searches { Scope::Everything } else { Scope::Crates };
    let pruned = match prune::prune(whole, scope, rustc)? {
        Ok(pruned) => pruned,
        Err(errors) => {
            project.build(problem)?;
            let (name, lacks) = (&problem.name, explain(&errors));
            bail!("{name} builds with cargo, but its bundle lacks something:\n\n{lacks}");
        }
    };
    let (solution, rest) = pruned.split_at(pruned.find(CRATE_START).unwrap_or(pruned.len()));
    let rest =
        crates.iter().fold(rest.replace(CRATE_START, ""), |rest, one| one.export_macros(&rest));
    Ok((solution.to_owned() + &edits::with_tabs(&rest)?).trim_end().to_owned() + "\n")
}

/// One of our solutions, less what makes no sense outside the project: the marks that only the
/// player reads, and the advice to try a search that the paste does not have.
fn standing_alone(solution: &str) -> String {
    let solution = without_recording_comments(solution).replace("; try the strong one", "");
    solution.split_inclusive('\n').filter(|line| !line.trim().starts_with("// Visit: ")).collect()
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
