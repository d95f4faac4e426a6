//! The statements' samples, saved oddly, laid out otherwise, or damaged.

use super::answer;
use itertools::Itertools;

/// In every format.
fn samples(problem: &str) -> Vec<String> {
    let starts = ["sample", "luogu", "poj", "spoj", "hdu", "nowcoder", "aoj", "library_checker"];
    let cases = crate::common::stored(problem);
    let samples =
        cases.iter().filter(|case| starts.iter().any(|start| case.name.starts_with(start)));
    let samples = samples.map(|case| String::from_utf8(case.input.clone()).unwrap()).collect_vec();
    assert!(!samples.is_empty());
    samples
}

pub fn respellings_change_nothing(problem: &str) {
    for clean in samples(problem) {
        let expected = answer(problem, &[], &clean).success();
        let unclosed =
            ["\n0\n", "\n0 0\n", "\nend\n"].iter().find_map(|end| clean.strip_suffix(end));
        for input in [
            &*clean.replace('\n', "\r\n"),
            &clean.replace('\n', "\r"),
            &format!("\u{feff}{clean}"),
            &clean.replace(' ', "\t"),
            &format!("\n \n{}", clean.replace('\n', "  \n\n ")),
            &clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
            &clean.replace(' ', "\u{3000}"),
            &format!("{clean}\u{1a}"),
            clean.trim_end(),
            unclosed.unwrap_or(&clean),
        ] {
            let ran = answer(problem, &[], input);
            assert_eq!(
                (ran.code, &ran.stdout, &*ran.stderr),
                (Some(0), &expected, ""),
                "{problem}: {input:?}"
            );
        }
    }
}

pub fn damage_never_causes_a_panic(problem: &str) {
    for clean in samples(problem) {
        for empty in ["", " \r\n"] {
            assert_eq!(answer(problem, &[], empty).code, Some(2), "{problem}");
        }
        let starts = clean.match_indices([' ', '\n']).map(|(at, _)| at + 1);
        for at in std::iter::once(0).chain(starts).take(12) {
            let (before, rest) = clean.split_at(at);
            let after = rest.trim_start_matches(|c: char| !c.is_whitespace());
            let junk = [&b"0"[..], b"-1", b"99999999999999999999", b"\xff\0", "é".as_bytes(), b""];
            let damaged = junk.map(|junk| [before.as_bytes(), junk, after.as_bytes()].concat());
            for input in damaged.into_iter().chain([before.into()]) {
                let ran = answer(problem, &[], &input);
                let is_refused = ran.code == Some(2) && ran.stderr.starts_with("line ");
                assert!(
                    is_refused || ran.code == Some(0),
                    "{problem}: {}: {ran:?}",
                    input.escape_ascii()
                );
            }
        }
    }
}

pub fn other_lines_give_the_answer_or_name_the_format(problem: &str) {
    for clean in samples(problem) {
        let expected = answer(problem, &[], &clean).success();
        for gap in [" ", "\n"] {
            let ran = answer(problem, &[], clean.split_whitespace().join(gap));
            let is_explained = ran.code == Some(2) && ran.stderr.contains("assuming the format");
            assert!(is_explained || ran.stdout == expected, "{clean} with {gap:?}: {ran:?}");
        }
    }
}

pub fn utf_16_is_told_to_be_utf_8(problem: &str) {
    let text = format!("\u{feff}{}", samples(problem)[0]);
    let ran = answer(problem, &[], text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec());
    assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
    assert!(ran.stderr.starts_with("line 1: ") && ran.stderr.contains("as a UTF-8"), "{ran:?}");
}

pub fn an_unknown_flag_gets_the_usage(problem: &str) {
    for flags in [&["--fast"][..], &["--classic", "sample.in"]] {
        let ran = answer(problem, flags, &samples(problem)[0]);
        assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
        assert!(ran.stderr.contains("usage: "), "{ran:?}");
    }
}
