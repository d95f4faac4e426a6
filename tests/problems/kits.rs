//! What each kit says of its problem is so, in the format of each judge.

use crate::common::{self, AMPLE, Trial, assert_golden, is_everything, is_left_out, root, trial};
use itertools::Itertools;
use judge::cases::{self, Case};
use judge::kits::{Dice, KITS, Kit, Terms};
use judge::project::{Problem, Project};
use judge::statement::Statement;
use std::io::{Seek, Write};
use std::process::Stdio;
use std::time::Duration;
use wait_timeout::ChildExt;

/// A longer answer is not kept on file: the oracle must give it.
const LONGEST_KEPT: usize = 1 << 16;

pub fn all() -> Vec<Trial> {
    let mut trials = vec![trial("every_folder_of_the_judge_has_its_kit", every_folder_has_its_kit)];
    for problem in Project::at(root()).unwrap().problems {
        let Some(main) = Statement::of(&problem).kit() else { continue };
        let test = |name: &str, test: fn(&Problem, &Kit), kit: &'static Kit| {
            let (name, problem) = (format!("{}::{name}", problem.name), problem.clone());
            trial(name, move || test(&problem, kit))
        };
        trials.push(test("has_every_part", has_every_part, main));
        trials.push(test("large_inputs", large_inputs, main));
        trials.push(
            test("passes_check", passes_check, main).with_ignored_flag(is_left_out(&problem.name)),
        );
        for statement in formats(&problem) {
            let (id, kit) = (statement.id.as_deref().unwrap_or("AcWing"), statement.kit().unwrap());
            trials.push(test(&format!("{id}::format"), format, kit));
            trials.push(test(
                &format!("{id}::agrees_with_the_oracle"),
                agrees_with_the_oracle,
                kit,
            ));
        }
    }
    trials
}

fn formats(problem: &Problem) -> Vec<Statement<'_>> {
    let main = Statement::of(problem);
    [vec![main.clone()], main.others().unwrap()].concat()
}

fn every_folder_has_its_kit() {
    let folders =
        std::fs::read_dir(root().join("src/judge/base/problems")).unwrap().map(Result::unwrap);
    let folders = folders.filter(|folder| folder.path().join("picture.rs").exists());
    let names = folders.map(|folder| folder.file_name().into_string().unwrap());
    itertools::assert_equal(names.sorted(), KITS.iter().map(|pair| pair.0).sorted());
    let project = Project::at(root()).unwrap();
    assert!(KITS.len() >= 26 && KITS.iter().all(|(name, _)| project.problem(name).is_ok()));
}

fn has_every_part(problem: &Problem, kit: &Kit) {
    let stored = problem.cases().unwrap();
    assert!(stored.iter().any(|case| case.name == "sample"), "testdata lacks sample.in");
    assert!(kit.draw.is_some(), "the kit lacks a picture");
    for name in kit.beyond_classic.iter().chain(kit.oversized) {
        let is_heavy = kit.heavy.iter().any(|(heavy, _)| heavy == name);
        assert!(is_heavy || stored.iter().any(|case| case.name == *name), "{name} is missing");
    }
    let [title, technique, listed] = problem.header().unwrap();
    assert!(!technique.is_empty(), "the header lacks its technique");
    let ids = kit.judges.iter().filter(|pair| !matches!(pair.1, Terms::Refused(_)));
    assert_eq!(listed, ids.clone().map(|pair| pair.0).join(", "), "the header's ids");
    let project = Project::at(root()).unwrap();
    for typed in ids.map(|pair| pair.0).chain(title.strip_suffix(')').unwrap().rsplit('(').next()) {
        assert_eq!(project.problem(typed).unwrap().name, problem.name);
    }
}

fn assert_right(kit: &Kit, input: &str, expected: &str, output: &str) {
    match kit.checker {
        Some(check) => assert_eq!(check(input, expected, output), Ok(()), "{input:.2000}"),
        None => assert!(output == expected, "{input:.2000}\n{output:.2000}\n{expected:.2000}"),
    }
}

/// The inputs are legal, and our solution agrees with the oracle or with `answers.txt`.
///
/// The oracle is too slow for the inputs in that file, so its answers are our own solution's output.
/// They catch a change in that output, and prove nothing alone. `UPDATE=1` therefore writes a new
/// one only if the classic search, where there is a second search, agrees or does not finish.
fn large_inputs(problem: &Problem, _: &Kit) {
    let mut answers = Vec::new();
    for kit in formats(problem).iter().filter_map(Statement::kit) {
        assert!(!kit.full_size.is_empty(), "a format lacks full-size inputs");
        for (name, generate) in kit.full_size.iter().chain(kit.challenges) {
            let input = generate(&mut Dice::new(1));
            assert_eq!((kit.rarity)(&input), None, "{name} must not decide a verdict");
            let output = common::run(&mut common::solution(&problem.name), &input).success();
            if kit.is_oracle_fast || output.len() > LONGEST_KEPT {
                assert_right(kit, &input, &kit.answer(&input).expect(name), &output);
            } else {
                assert!(kit.is_legal(&input), "{name} is illegal");
                let is_new = kit.large_answer_on_file(name, &input) != Some(&output);
                if (is_new || is_everything())
                    && let Some(classic) = classic_answer(problem, &input)
                {
                    assert_right(kit, &input, &classic, &output);
                    assert_right(kit, &input, &output, &classic);
                }
                answers.push(Kit::heading(name, &input) + &output);
            }
        }
    }
    if !answers.is_empty() {
        let file = format!("src/judge/base/problems/{}/answers.txt", problem.name);
        assert_golden(&file, &answers.iter().unique().join(""));
    }
}

/// What the classic search prints, unless it is the only search, gives up or takes too long.
fn classic_answer(problem: &Problem, input: &str) -> Option<String> {
    problem.strong_search()?;
    let [mut stdin, mut stdout] = [(); 2].map(|()| tempfile::tempfile().unwrap());
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let mut classic = common::solution(&problem.name);
    classic.arg("--classic").stdin(stdin).stdout(stdout.try_clone().unwrap()).stderr(Stdio::null());
    let mut child = classic.spawn().unwrap();
    let status = child.wait_timeout(Duration::from_secs(30)).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    let code = status?.code();
    assert!(matches!(code, Some(0 | 2)), "the classic search crashed on {input:.2000}");
    stdout.rewind().unwrap();
    (code == Some(0)).then(|| std::io::read_to_string(stdout).unwrap())
}

/// Small inputs are legal however they are saved, and so are a stored case and those for the cuts.
fn format(problem: &Problem, kit: &Kit) {
    for size in [0, 50, Dice::FULL_SIZE] {
        let mut dice = Dice::new(1);
        dice.size = size;
        let input = (kit.generate)(&mut dice);
        assert!(kit.is_legal(&format!("\u{feff}{}", input.replace('\n', " \r\n"))), "{input}");
        assert!(!kit.is_legal(&format!("{input}?\n")), "{input}");
    }
    for (cut, generate) in kit.needs.iter().copied().flatten() {
        let (cut, kind) = (cut.0, cut.0.split_once(": ").expect(cut.0).0);
        let sources = [problem.source.clone(), problem.source.with_file_name("classic.rs")];
        let classic = common::read(&sources[usize::from(problem.strong_search().is_some())]);
        assert!(classic.contains(&format!("// Cut, {kind}")), "the classic search lacks {cut}");
        assert!(kit.is_legal(&generate(&mut Dice::new(1))), "the input for {cut}");
    }
    let is_legal = |case: &Case| kit.is_legal(&String::from_utf8_lossy(&case.input().unwrap()));
    let stored = cases::in_folder(&problem.data).unwrap();
    assert!(stored.iter().any(is_legal), "no stored case is in this format");
    for name in kit.contrived {
        let is_large = kit.full_size.iter().any(|(large, _)| large == name);
        assert!(is_large || stored.iter().any(|case| case.name == *name), "{name} is missing");
    }
}

/// Both searches, on inputs of every size.
fn agrees_with_the_oracle(problem: &Problem, kit: &Kit) {
    let mut dice = Dice::new(7);
    for size in 1..=Dice::FULL_SIZE {
        dice.size = size;
        let input = (kit.generate)(&mut dice);
        let expected = kit.answer(&input).expect(&input);
        assert_eq!((kit.rarity)(&input), None, "{input}");
        for flag in [None].into_iter().chain(problem.strong_search().map(|_| Some("--classic"))) {
            let output = common::run(common::solution(&problem.name).args(flag), &input).success();
            assert_right(kit, &input, &expected, &output);
        }
    }
}

/// The classic search gets AC, within the statement's memory. Its challenges get a few seconds.
fn passes_check(problem: &Problem, _: &Kit) {
    let classic = common::solution(&problem.name);
    let timeout = if problem.strong_search().is_some() { "--timeout=3" } else { AMPLE };
    let mut check = common::judge(&["check", &problem.name, timeout, "--"]);
    check.arg(classic.get_program()).arg("--classic");
    common::run(&mut check, "").says(0, &["300 random inputs", "full-size input", "\nAC "]);
}
