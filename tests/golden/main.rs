//! Pipes each `testdata/<problem>/<case>.in` through its binary, as the test `<problem>::<case>`,
//! and through its classic search, as `<problem>::classic::<case>`.

#[path = "../common/mod.rs"]
mod common;

use judge::cases::{self, Case};
use judge::project::{Problem, Project};
use libtest_mimic::{Arguments, Failed, Trial};

fn passes(problem: &Problem, flags: &[&str], case: &Case) -> Result<(), Failed> {
    let (input, expected) = (case.input()?, case.expected()?);
    let ran = common::run(common::solution(&problem.name).args(flags), &input);
    if ran.code != Some(0) {
        return Err(format!("exit code {:?}: {}", ran.code, ran.stderr).into());
    }
    Ok(cases::check(&problem.data, &input, &expected, ran.stdout.as_bytes())?)
}

fn main() -> anyhow::Result<std::process::ExitCode> {
    let mut trials = Vec::new();
    for problem in Project::at(common::root())?.problems {
        let cases = problem.cases()?;
        if cases.is_empty() {
            eprintln!("skipped: testdata/{}/ has no sample.in and sample.out yet", problem.name);
        }
        for case in cases {
            let trial = |search: &str, flags: &'static [&str]| {
                let name = format!("{}::{search}{}", problem.name, case.name);
                let (problem, case) = (problem.clone(), case.clone());
                Trial::test(name, move || passes(&problem, flags, &case))
            };
            trials.push(trial("", &[]));
            if problem.strong_search().is_some() && !problem.is_beyond_classic(&case.name) {
                trials.push(trial("classic::", &["--classic"]));
            }
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
