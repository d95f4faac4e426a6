//! Compares each search with its problem's oracle, in the format of each judge.

mod common;

use judge::project::Project;
use judge::statement::Statement;
use libtest_mimic::{Arguments, Trial};

fn trial(statement: &Statement, flag: Option<&str>) -> Trial {
    let problem = &statement.problem.name;
    let parts = [Some(&**problem), flag.map(|_| "classic"), statement.id.as_deref()];
    let name = Vec::from_iter(parts.into_iter().flatten()).join("::").replace(' ', "_");
    let mut solution = common::solution(problem);
    solution.args(flag);
    let typed = statement.name().to_owned();
    Trial::test(name + "::agrees_with_the_oracle", move || {
        let mut stress = common::judge(&["stress", &typed, "--count=100", "--seed=7"]);
        stress.args([common::AMPLE, "--"]).arg(solution.get_program()).args(solution.get_args());
        common::run(&mut stress, "").says(0, &["AC ", "100 inputs"]);
        Ok(())
    })
}

fn main() -> anyhow::Result<std::process::ExitCode> {
    let mut trials = Vec::new();
    for problem in &Project::at(common::root())?.problems {
        let main = Statement::of(problem);
        if main.kit().is_none() {
            continue;
        }
        for statement in [main.others()?, vec![main]].concat() {
            trials.push(trial(&statement, None));
            trials.extend(problem.strong_search().map(|_| trial(&statement, Some("--classic"))));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
