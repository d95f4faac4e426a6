//! Pipes each `testdata/<problem>/<case>.in` through its binary, as the test `<problem>::<case>`.

mod common;

use judge::cases;
use libtest_mimic::{Arguments, Failed, Trial};

fn passes(problem: &str, case: &cases::Case) -> Result<(), Failed> {
    let (input, expected) = (case.input()?, case.expected()?);
    let ran = common::run(&mut common::solution(problem), &input);
    if ran.code != Some(0) {
        return Err(format!("exit code {:?}: {}", ran.code, ran.stderr).into());
    }
    Ok(cases::check(
        &common::root().join("testdata").join(problem),
        &input,
        &expected,
        ran.stdout.as_bytes(),
    )?)
}

fn main() -> anyhow::Result<std::process::ExitCode> {
    let (data, mut trials) = (common::root().join("testdata"), Vec::new());
    for (problem, _) in cases::solutions(common::root())? {
        let cases = cases::in_folder(&data.join(&problem))?;
        if cases.is_empty() {
            let missing = format!("add testdata/{problem}/sample.in and sample.out");
            trials.push(Trial::test(format!("{problem}::sample"), || Err(missing.into())));
        }
        for case in cases {
            let (name, problem) = (format!("{problem}::{}", case.name), problem.clone());
            trials.push(Trial::test(name, move || passes(&problem, &case)));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
