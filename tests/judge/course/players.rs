//! The web edition's player has a case to start on, wherever it stands.

use super::{LANGUAGES, folder, lessons, problems, teaches_a_search};
use crate::common::{Trial, read, root, trials};
use itertools::Itertools;
use judge::Project;

pub fn all() -> Vec<Trial> {
    trials![every_problem_has_a_legal_case_to_watch, a_player_names_a_problem_and_its_case]
}

/// Whether `problem` has a stored case of this `name`, which its main judge could send.
fn has_legal_case(project: &Project, problem: &str, name: &str) -> bool {
    let statement = project.statement(problem).unwrap();
    let cases = crate::common::stored(problem);
    cases.iter().any(|case| case.name == name && statement.allows(&case.input))
}

fn every_problem_has_a_legal_case_to_watch() {
    let project = Project::at(root()).unwrap();
    for (problem, _) in problems() {
        assert!(has_legal_case(&project, &problem, "watch"), "{problem} has no legal `watch`");
    }
}

/// The problem and the case of each line `<!-- player: PROBLEM [CASE] -->`.
fn players(page: &str) -> Vec<(String, String)> {
    let player = |line: &str| {
        let named = line.strip_prefix("<!-- player: ").and_then(|rest| rest.strip_suffix(" -->"));
        let named = named.unwrap_or_else(|| panic!("a player has a line of its own: {line}"));
        let (problem, case) = named.split_once(' ').unwrap_or((named, "watch"));
        (problem.to_owned(), case.to_owned())
    };
    page.lines().filter(|line| line.contains("<!-- player")).map(player).collect()
}

fn a_player_names_a_problem_and_its_case() {
    let (project, problems) = (Project::at(root()).unwrap(), problems());
    for lesson in lessons("en") {
        let [english, chinese] =
            LANGUAGES.map(|(_, language)| players(&read(folder(language).join(&lesson))));
        assert_eq!(english, chinese, "the players of {lesson}");
        assert!(!english.is_empty() || !teaches_a_search(&lesson), "{lesson} has no player");
        for (problem, case) in english {
            assert!(
                problems.iter().map(|(name, _)| name).contains(&problem),
                "{lesson}: {problem}"
            );
            assert!(has_legal_case(&project, &problem, &case), "{lesson}: {problem} {case}");
        }
    }
}
