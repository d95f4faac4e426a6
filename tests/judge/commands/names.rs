//! How a problem is named, and wrong usage.

use super::{cargo_judge, right};
use crate::common::{AMPLE, Checkout, Trial, root, run, trials};
use judge::Project;
use std::process::Command;

pub fn all() -> Vec<Trial> {
    trials![
        a_problem_has_many_names,
        an_id_of_two_problems_lists_them,
        an_id_selects_that_judges_cases,
        wrong_usage_exits_with_2 => slow,
        the_alias_works_from_any_folder
    ]
}

fn a_problem_has_many_names() {
    let project = Project::at(root()).unwrap();
    for (typed, meant) in [
        ("STICKS", "sticks"),
        ("木棒", "sticks"),
        ("p1120", "sticks (Luogu P1120)"),
        ("洛谷 P1120", "sticks (Luogu P1120)"),
        ("AcWing 167", "sticks (AcWing 167)"),
        ("poj1011", "sticks (POJ 1011)"),
        ("迷宫", "maze_reachable"),
        ("第k短路", "kth_shortest_path"),
        ("涂满它", "flood_it"),
        ("04123", "knight_tours (OpenJudge 4123)"),
        ("百练4123", "knight_tours (OpenJudge 4123)"),
        ("一本通1219", "knight_tours (YBT 1219)"),
        ("NOI 1792", "maze_reachable (OpenJudge NOI 2.5/1792)"),
        ("LibreOJ 10020", "sticks (LOJ 10020)"),
        ("SP206", "matrix_distance (Luogu SP206)"),
        ("alds1_13_b", "eight_puzzle (AOJ ALDS1_13_B)"),
        ("openjudge 7834", "coprime_groups (OpenJudge NOI 2.5/7834)"),
    ] {
        assert_eq!(project.statement(typed).unwrap().to_string(), meant);
    }
}

fn an_id_of_two_problems_lists_them() {
    let checkout = Checkout::new();
    for name in ["first", "second"] {
        checkout.write(&format!("testdata/{name}/problem.toml"), "[judges]\n\"Luogu P1001\" = {}");
    }
    checkout.judge(&["test", "p1001"]).says(2, &["first (Luogu P1001)", "second (Luogu P1001)"]);
}

fn an_id_selects_that_judges_cases() {
    let test = |id| cargo_judge(&["test", id, AMPLE, "--", &right("birthday_cake")]);
    test("P1731").says(0, &["birthday_cake/heavy_luogu"]);
    test("LOJ 10019").says(0, &["AcWing's is assumed"]).omits("birthday_cake/heavy_luogu");
}

fn wrong_usage_exits_with_2() {
    for (arguments, phrase) in [
        (&["bundle", "stiks"][..], "Did you mean `sticks`?"),
        (&["test", "cake"], "Did you mean `birthday_cake`?"),
        (&["test", "maze"], "maze_path\n  maze_reachable"),
        (&["check", "P1457", "a.cpp"], "Luogu P1457 is not judged here: "),
        (&["bundle", "uva652"], "UVa 652 is not judged here: "),
        (&["check", "gifts"], "give a FILE"),
        (&["check", "gifts", "no_such_file.cpp"], "cannot read"),
        (&["check", "gifts", "README.md"], "does not end in"),
        (&["check", "gifts", "a.cpp", "--", "./a.out"], "cannot be used with"),
        (&["check", "gifts", "a.cpp", "--input", "no_such.in"], "cannot read no_such.in"),
        (&["test", "gifts", "--classic", "--", "./a.out"], "cannot be used with"),
        (&["test", "gifts", "--tolerance", "nan"], "such as 1e-6"),
        (&["bench", "zzz"], "cargo judge list"),
        (&["test", "gifts", "--", "./no_such_program"], "cannot run `./no_such_program`"),
        (&["stress", "--", "./a.out"], "<PROBLEM>"),
        (&["stress", "--timeout", "0"], "positive"),
        (&["stress", "gifts", "--save", "../up"], "only letters"),
        (&["bundle", "gifts", "-o", "no/such/folder.rs"], "cannot write"),
    ] {
        let ran = cargo_judge(arguments);
        ran.says(2, &[phrase]);
        assert_eq!(ran.stdout, "");
    }
}

fn the_alias_works_from_any_folder() {
    let mut cargo = Command::new(env!("CARGO"));
    let list =
        run(cargo.args(["judge", "list", "--lang=en"]).current_dir(root().join("src/bin")), "")
            .success();
    assert!(list.contains("Flood-It! (涂满它！): AcWing 194, POJ 4007"), "{list}");
}
