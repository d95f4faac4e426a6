//! Each common mistake in a warm-up fails the stored case that is there to catch it.

use super::cpp_file;
use crate::common::{Tool, Trial, needing, read, run, scratch_folder, trial};
use itertools::Itertools;
use std::fs;
use std::process::Command;

/// How a wrong program fails.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    WrongAnswer,
    /// It visits over [`MOST_VISITS`] states, on a case where `std.cpp` visits far fewer.
    RunsAway,
}
use Fault::{RunsAway, WrongAnswer};

const MOST_VISITS: u32 = 3_000_000;
const EXIT_ON_RUNNING_AWAY: i32 = 3;

/// A stored case, how it is failed, and the edits of `std.cpp` that make the mistake.
type Mistake = (&'static str, Fault, &'static [(&'static str, &'static str)]);

const ELEVATOR: &[Mistake] = &[
    ("already_there", WrongAnswer, &[("here.floor == goal", "here.floor == goal && here.rides")]),
    ("no_ride_past_the_top", WrongAnswer, &[("= floors[way]", "= min(floors[way], n)")]),
    ("no_ride_below_the_ground", WrongAnswer, &[("= floors[way]", "= max(floors[way], 1)")]),
    ("sample", WrongAnswer, &[("next <= n", "next < n")]),
    ("odd_floors_only", WrongAnswer, &[("return -1", "return 0")]),
    ("many_routes", WrongAnswer, &[("queue<", "stack<"), ("q.front()", "q.top()")]),
    ("many_routes", RunsAway, &[(" && !seen[next]", "")]),
];

const KEYS_AND_DOORS: &[Mistake] = &[
    ("sample", WrongAnswer, &[("seen[r][c][keys]", "seen[r][c][0]")]),
    ("key_behind_its_door", WrongAnswer, &[("mark <= 'J'", "false")]),
    ("wrong_key", WrongAnswer, &[("(keys & (1 << (mark - 'A'))) == 0", "keys == 0")]),
    (
        "over_a_key_twice",
        WrongAnswer,
        &[("keys |= 1 << (mark - 'a')", "keys = (keys + (1 << (mark - 'a'))) % 1024")],
    ),
    ("five_keys", WrongAnswer, &[("keys |=", "keys =")]),
    ("one_key_two_doors", WrongAnswer, &[("if (!seen", "if (mark == 'A') keys &= ~1; if (!seen")]),
    ("key_not_worth_fetching", WrongAnswer, &[("== 'T'", "== 'T' && here.keys + 1 == 1 << kinds")]),
    ("many_doors", WrongAnswer, &[("int keys = here.keys", "int& keys = here.keys")]),
    ("all_ten_keys", WrongAnswer, &[("mark <= 'j'", "mark < 'j'")]),
];

const SUBSETS: &[Mistake] = &[
    (
        "sample",
        WrongAnswer,
        &[("if (i == n) {", "if (i < n && sum == target) ways++; if (i == n) {")],
    ),
    ("last_card_is_needed", WrongAnswer, &[("i == n", "i == n - 1")]),
    (
        "equal_cards",
        WrongAnswer,
        &[("decide(0, 0)", "n = unique(cards, cards + n) - cards; decide(0, 0)")],
    ),
    ("watch", WrongAnswer, &[("sum + cards[i]", "sum += cards[i]")]),
    ("no_way", WrongAnswer, &[("sum == target", "sum >= target")]),
];

const PERMUTATIONS: &[Mistake] = &[
    ("sample", WrongAnswer, &[("used[x] = false;", "")]),
    ("both_of_two", WrongAnswer, &[("if (used[x]) continue;", "")]),
    ("one_place", WrongAnswer, &[("place == k", "place == n")]),
    ("two_of_six", WrongAnswer, &[("x <= n", "x <= k")]),
    // All the calls share one loop variable.
    ("all_of_three", WrongAnswer, &[("int n,", "int x, n,"), ("for (int x", "for (x")]),
];

const COMBINATIONS: &[Mistake] = &[
    ("sample", WrongAnswer, &[("x + 1)", "first + 1)")]),
    ("choose_all", WrongAnswer, &[("x + 1)", "x)")]),
    ("choose_one", WrongAnswer, &[("x <= n", "x < n")]),
    // It makes every row of k numbers, and prints those that rise.
    (
        "all_but_two",
        RunsAway,
        &[
            ("x + 1)", "1)"),
            ("print();", "if (is_sorted(chosen, chosen + k, less_equal<int>())) print();"),
        ],
    ),
];

const QUEENS: &[Mistake] = &[
    ("four_queens", WrongAnswer, &[(" || in_falling[falling]", "")]),
    ("eight_queens", WrongAnswer, &[("row - column + n - 1", "abs(row - column)")]),
    ("watch", WrongAnswer, &[("= in_rising[rising] = in_falling[falling] = false", "= false")]),
    ("sample", WrongAnswer, &[("if (board[row][column] == '#') continue;", "")]),
];

const SKIING: &[Mistake] = &[
    ("flat", WrongAnswer, &[("int longest = 1", "int longest = 0")]),
    (
        "terraces",
        WrongAnswer,
        &[
            ("] < heights", "] <= heights"),
            ("int longest = 1", "int longest = memo[row][column] = 1"),
        ],
    ),
    (
        "highest_is_no_start",
        WrongAnswer,
        &[(
            "if (cells > best)",
            "if (heights[row][column] == *max_element(heights[0], heights[0] + n))",
        )],
    ),
    (
        "bumpy_slope",
        WrongAnswer,
        &[("max(longest, 1 + longest_from(r, c))", "1 + longest_from(r, c)")],
    ),
    ("sample", WrongAnswer, &[("return memo[row][column]", "return 0")]),
    ("even_slope", RunsAway, &[("memo[row][column] = longest;", "")]),
];

const PARTITIONS: &[Mistake] = &[
    ("sample", WrongAnswer, &[("parts - 1, part)", "parts - 1, 1)")]),
    ("watch", WrongAnswer, &[("parts - 1, part)", "parts - 1, part + 1)")]),
    ("equal_parts", WrongAnswer, &[("parts > left", "parts >= left")]),
    ("two_parts", WrongAnswer, &[("split(n, k, 1)", "split(n, k, 0)")]),
    ("mostly_ones", RunsAway, &[("if (part * parts > left) break;", "")]),
];

pub fn all() -> Vec<Trial> {
    let problems = [
        ("elevator", ELEVATOR),
        ("keys_and_doors", KEYS_AND_DOORS),
        ("subsets", SUBSETS),
        ("permutations", PERMUTATIONS),
        ("combinations", COMBINATIONS),
        ("queens", QUEENS),
        ("skiing", SKIING),
        ("partitions", PARTITIONS),
    ];
    let test = |(problem, mistakes)| {
        let name = format!("course::warm_ups::{problem}::each_mistake_fails_its_case");
        needing(Tool::Cpp, trial(name, move || each_mistake_fails_its_case(problem, mistakes)))
    };
    problems.into_iter().map(test).collect()
}

/// One program that holds all the `versions`, so that the compiler runs once. Its argument is the
/// index of the version to run.
fn joined(versions: &[String]) -> String {
    let headers = ["algorithm", "cstdlib", "functional", "iostream", "queue", "stack", "string"];
    let mut program = headers.map(|header| format!("#include <{header}>\n")).concat();
    program += &format!(
        "int visits;
        void count_visit() {{ if (++visits > {MOST_VISITS}) exit({EXIT_ON_RUNNING_AWAY}); }}\n"
    );
    for (index, version) in versions.iter().enumerate() {
        let counted = version.replace("// Visit", "count_visit(); //");
        program += &format!("namespace version{index} {{\n{counted}}}\n");
    }
    let mains = (0..versions.len()).map(|index| format!("version{index}::main")).join(", ");
    program += &format!("int (*mains[])() = {{{mains}}};\n");
    program + "int main(int, char* argv[]) { return mains[atoi(argv[1])](); }\n"
}

fn each_mistake_fails_its_case(problem: &str, mistakes: &[Mistake]) {
    let right = read(cpp_file(problem));
    let edit = |source: String, (old, new): &(&str, &str)| {
        assert!(source.contains(old), "the std.cpp of {problem} has no `{old}`");
        source.replace(old, new)
    };
    let wrong = mistakes.iter().map(|(_, _, edits)| edits.iter().fold(right.clone(), edit));
    let versions = [right.clone()].into_iter().chain(wrong).collect_vec();

    let folder = scratch_folder();
    fs::write(folder.path().join("all.cpp"), joined(&versions)).unwrap();
    run(Command::new("g++").args(["all.cpp", "-o", "all"]).current_dir(&folder), "").success();

    let fault_of = |version: usize, case: &str| {
        let [input, answer] =
            ["in", "out"].map(|end| read(format!("testdata/{problem}/{case}.{end}")));
        let ran = run(Command::new(folder.path().join("all")).arg(version.to_string()), input);
        if ran.code == Some(EXIT_ON_RUNNING_AWAY) {
            return Some(RunsAway);
        }
        (!ran.success().split_whitespace().eq(answer.split_whitespace())).then_some(WrongAnswer)
    };
    for (version, &(case, fault, edits)) in (1..).zip(mistakes) {
        assert_eq!(fault_of(0, case), None, "std.cpp on {case}");
        assert_eq!(fault_of(version, case), Some(fault), "{edits:?} on {case}");
    }
}
