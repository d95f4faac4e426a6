//! The lessons' links lead somewhere, and leave nothing out.

use super::{LANGUAGES, folder, lessons, pages, problems};
use crate::common::{Trial, files_in, read, trials};
use itertools::Itertools;

pub fn all() -> Vec<Trial> {
    trials![
        both_languages_have_the_same_lessons,
        links_lead_to_files,
        a_lesson_links_its_twin_and_the_next,
        every_solution_is_linked,
    ]
}

/// The relative links of a page, outside its code.
fn links(page: &str) -> Vec<String> {
    let prose = page.split("```").step_by(2).flat_map(|text| text.split('`').step_by(2)).join("");
    let targets = prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
    targets.filter(|target| !target.contains(':')).map(String::from).collect()
}

fn both_languages_have_the_same_lessons() {
    assert!(!lessons("en").is_empty());
    assert_eq!(lessons("en"), lessons("zh"));
}

fn links_lead_to_files() {
    for page in pages() {
        for link in links(&read(&page)) {
            assert!(page.with_file_name(&link).exists(), "{page:?} links {link}");
        }
    }
}

fn a_lesson_links_its_twin_and_the_next() {
    for ((_, language), (_, other)) in LANGUAGES.into_iter().circular_tuple_windows() {
        let lessons = lessons(language);
        for (place, lesson) in lessons.iter().enumerate() {
            let links = links(&read(folder(language).join(lesson)));
            for wanted in
                [&format!("../{other}/{lesson}")].into_iter().chain(lessons.get(place + 1))
            {
                assert!(links.contains(wanted), "{language}/{lesson} does not link {wanted}");
            }
        }
    }
}

fn every_solution_is_linked() {
    for (_, language) in LANGUAGES {
        let pages = files_in(&folder(language), "md");
        let links = pages.iter().flat_map(|page| links(&read(page))).collect_vec();
        for (problem, _) in problems() {
            let has_rust = [".rs", "/classic.rs", "/main.rs"]
                .iter()
                .any(|end| links.contains(&format!("../../bin/{problem}{end}")));
            assert!(has_rust, "no lesson in {language} links the Rust of {problem}");
            let has_cpp = links.contains(&format!("../../../testdata/{problem}/std.cpp"));
            assert!(has_cpp, "no lesson in {language} links the C++ of {problem}");
        }
    }
}
