//! What each kit says of its problem is so, in the format of each judge.

mod common;

use judge::cases::{self, Case};
use judge::kits::{Dice, Kit, Terms};
use judge::project::{Problem, Project};
use judge::statement::Statement;
use libtest_mimic::{Arguments, Failed, Trial};

/// The inputs are legal, and our solution agrees with an oracle that is fast enough for them.
fn large_inputs(problem: &Problem, kit: &Kit) -> Result<(), Failed> {
    assert!(!kit.full_size.is_empty());
    for (name, generate) in kit.full_size.iter().chain(kit.challenges) {
        let input = generate(&mut Dice::new(1));
        if !kit.is_oracle_fast {
            assert!(kit.is_legal(&input), "{name} is illegal");
            continue;
        }
        let expected = kit.answer(&input).ok_or(format!("the oracle refuses {name}"))?;
        let output = common::run(&mut common::solution(&problem.name), &input).success();
        cases::check(&problem.data, input.as_bytes(), expected.as_bytes(), output.as_bytes())
            .map_err(|reason| format!("{name}: {reason}"))?;
    }
    Ok(())
}

/// Small inputs are legal however they are saved, and so is a stored case.
fn format(problem: &Problem, kit: &Kit) -> Result<(), Failed> {
    for size in [0, 50, Dice::FULL_SIZE] {
        let mut dice = Dice::new(1);
        dice.size = size;
        let input = (kit.generate)(&mut dice);
        assert!(kit.is_legal(&format!("\u{feff}{}", input.replace('\n', " \r\n"))), "{input}");
        assert!(!kit.is_legal(&format!("{input}?\n")), "{input}");
    }
    let is_legal = |case: &Case| kit.is_legal(&String::from_utf8_lossy(&case.input().unwrap()));
    assert!(problem.cases()?.iter().any(is_legal), "no stored case is in this format");
    Ok(())
}

fn names(problem: &Problem, kit: &Kit) -> Result<(), Failed> {
    let stored = problem.cases()?;
    for name in kit.beyond_classic {
        let is_heavy = kit.heavy.iter().any(|(heavy, _)| heavy == name);
        assert!(is_heavy || stored.iter().any(|case| case.name == *name), "{name} is missing");
    }
    let [.., listed] = problem.header()?;
    for (id, terms) in kit.judges {
        let is_listed = listed.split(", ").any(|listed| listed == *id);
        assert_eq!(is_listed, !matches!(terms, Terms::Refused(_)), "{id} in {listed}");
    }
    Ok(())
}

fn main() -> anyhow::Result<std::process::ExitCode> {
    type Test = fn(&Problem, &Kit) -> Result<(), Failed>;
    let mut trials = Vec::new();
    for problem in &Project::at(common::root())?.problems {
        let Some(main) = Statement::of(problem).kit() else { continue };
        let mut add = |name: String, test: Test, kit: &'static Kit| {
            let (name, problem) = (format!("{}::{name}", problem.name), problem.clone());
            trials.push(Trial::test(name.replace(' ', "_"), move || test(&problem, kit)));
        };
        add("names".into(), names, main);
        let others = main.judges.iter().filter_map(|(id, terms)| match terms {
            Terms::Own(kit) => Some((*id, *kit)),
            _ => None,
        });
        for (id, kit) in others.chain([("AcWing", main)]) {
            add(format!("{id}::format"), format, kit);
            add(format!("{id}::large_inputs"), large_inputs, kit);
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
