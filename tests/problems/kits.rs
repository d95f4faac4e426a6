//! What each kit says of its problem is so, in the format of each judge.

use crate::common::{self, AMPLE, Trial, assert_golden, is_everything, is_left_out, root, trial};
use itertools::Itertools;
use judge::{Comparison, Statement};
use judge::{Problem, Project};
use judge_base::problems::{Dice, Kit};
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
        for statement in Statement::of(&problem).formats() {
            let (id, kit) = (statement.id().unwrap_or("AcWing"), statement.kit().unwrap());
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

fn every_folder_has_its_kit() {
    let folders =
        std::fs::read_dir(root().join("src/judge/base/problems")).unwrap().map(Result::unwrap);
    let folders = folders.filter(|folder| folder.path().join("picture.rs").exists());
    let names = folders.map(|folder| folder.file_name().into_string().unwrap());
    itertools::assert_equal(names.sorted(), common::with_kits().sorted());
    assert!(common::with_kits().count() >= 26);
}

fn has_every_part(problem: &Problem, kit: &Kit) {
    let stored = problem.cases().unwrap();
    assert!(stored.iter().any(|case| case.name == "sample"), "testdata lacks sample.in");
    assert!(kit.draw.is_some(), "the kit lacks a picture");
    let (facts, kits) = (&problem.facts, problem.kits());
    let made = kits.iter().flat_map(|kit| [kit.heavy, kit.full_size]).flatten().map(|pair| pair.0);
    let names = made.chain(stored.iter().map(|case| &*case.name)).chain(["small"]).collect_vec();
    let as_hard =
        facts.judges.iter().map(|it| &it.as_hard).chain([&facts.as_hard]).flat_map(|it| &it.names);
    for name in facts.beyond_classic.iter().chain(&facts.oversized).chain(as_hard) {
        assert!(names.contains(&&**name), "{name} is missing");
    }
    let formats = Statement::of(problem).formats().into_iter().map(|it| it.format());
    itertools::assert_equal(formats.sorted(), kits.iter().map(|kit| kit.format).sorted());
    assert!(facts.programs.iter().all(|(format, _)| kits.iter().any(|kit| kit.format == format)));
    for statement in Statement::by_id(problem).iter().filter(|it| it.refusal().is_none()) {
        assert_eq!(common::problem(statement.name()).name, problem.name);
        let is_luogu = statement.name().starts_with("Luogu");
        assert!(statement.has_solution() || !is_luogu, "no program suits {statement}");
    }
}

fn assert_right(problem: &Problem, kit: &Kit, input: &str, expected: &str, output: &str) {
    match problem.comparison(kit.format, None) {
        Comparison::Checker(check) => {
            assert_eq!(check(input, expected, output), Ok(()), "{input:.2000}")
        }
        _ => assert!(output == expected, "{input:.2000}\n{output:.2000}\n{expected:.2000}"),
    }
}

/// The inputs are legal, and our solution agrees with the oracle or with `answers.txt`.
///
/// The oracle is too slow for the inputs in that file, so its answers are our own solution's output.
/// They catch a change in that output, and prove nothing alone. `UPDATE=1` therefore writes a new
/// one only if the classic search, where there is a second search, agrees or does not finish.
fn large_inputs(problem: &Problem, _: &Kit) {
    let mut answers = Vec::new();
    for kit in problem.kits() {
        assert!(!kit.full_size.is_empty(), "a format lacks full-size inputs");
        for (name, generate) in kit.full_size.iter().chain(kit.challenges) {
            let input = generate(&mut Dice::new(1));
            assert_eq!((kit.rarity)(&input), None, "{name} must not decide a verdict");
            let output = common::run(&mut common::solution(&problem.name), &input).success();
            if kit.answers.is_none() || output.len() > LONGEST_KEPT {
                assert_right(problem, kit, &input, &kit.answer(&input).expect(name), &output);
            } else {
                assert!(kit.is_legal(&input), "{name} is illegal");
                let is_new = kit.large_answer_on_file(name, &input) != Some(&output);
                if (is_new || is_everything())
                    && let Some(classic) = classic_answer(problem, &input)
                {
                    assert_right(problem, kit, &input, &classic, &output);
                    assert_right(problem, kit, &input, &output, &classic);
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
        let sources =
            problem.binary().map(|main| [main.into(), main.with_file_name("classic.rs")]).unwrap();
        let classic = common::read(&sources[usize::from(problem.strong_search().is_some())]);
        assert!(classic.contains(&format!("// Cut, {kind}")), "the classic search lacks {cut}");
        assert!(kit.is_legal(&generate(&mut Dice::new(1))), "the input for {cut}");
    }
    let mut stored = common::stored(&problem.name).into_iter();
    assert!(
        stored.any(|case| kit.is_legal(&String::from_utf8_lossy(&case.input))),
        "no stored case is in this format"
    );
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
            assert_right(problem, kit, &input, &expected, &output);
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
