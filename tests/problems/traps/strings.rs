//! The traps of the problems about strings.

use super::{Input, assert_springs, bfs};
use crate::common::{Trial, trials};
use itertools::Itertools;
use std::collections::{HashMap, VecDeque};

pub fn all() -> Vec<Trial> {
    trials![
        string_transform_skipping_overlaps,
        string_transform_with_a_map_of_rules,
        string_transform_taking_turns_string_by_string,
        word_chain_with_another_rule_for_overlaps
    ]
}

type Rule<'a> = (&'a str, &'a str);

/// The start, the goal and the rules.
fn transform<'a>(input: &mut Input<'a>) -> (String, String, Vec<Rule<'a>>) {
    (input.word().into(), input.word().into(), input.0.by_ref().tuples().collect())
}

fn rewrites(text: &str, rules: &[Rule]) -> Vec<String> {
    let rewrite = |(at, (old, new)): (usize, &Rule)| {
        Some([&text[..at], new, text[at..].strip_prefix(old)?].concat())
    };
    (0..text.len()).cartesian_product(rules).filter_map(rewrite).collect()
}

fn string_transform_skipping_overlaps() {
    assert_springs("string_transform", ["ten_steps", "overlapping_occurrences"], |input| {
        let (start, goal, rules) = transform(input);
        let (old, new) = rules[0];
        let rewrites = |text: &String| {
            let replace = |(at, _)| [&text[..at], new, &text[at + old.len()..]].concat();
            text.match_indices(old).map(replace).collect()
        };
        bfs(start, rewrites).get(&goal).map_or("NO ANSWER!".into(), usize::to_string)
    });
}

fn string_transform_with_a_map_of_rules() {
    assert_springs("string_transform", ["ten_steps", "shared_left_side"], |input| {
        let (start, goal, rules) = transform(input);
        let rules = Vec::from_iter(HashMap::<_, _>::from_iter(rules));
        let steps = bfs(start, |text| rewrites(text, &rules));
        steps.get(&goal).map_or("NO ANSWER!".into(), usize::to_string)
    });
}

fn string_transform_taking_turns_string_by_string() {
    assert_springs("string_transform", ["sample", "whole_levels"], |input| {
        let (start, goal, forwards) = transform(input);
        let rules = [forwards.clone(), forwards.iter().map(|&(old, new)| (new, old)).collect()];
        let mut steps = [&start, &goal].map(|end| HashMap::from([(end.clone(), 0)]));
        let mut queues = [start, goal].map(|end| VecDeque::from([end]));
        let mut side = 0;
        loop {
            let text = queues[side].pop_front().unwrap();
            let taken = steps[side][&text] + 1;
            for next in rewrites(&text, &rules[side]) {
                if let Some(rest) = steps[1 - side].get(&next) {
                    return taken + rest;
                }
                steps[side].entry(next.clone()).or_insert_with(|| {
                    queues[side].push_back(next);
                    taken
                });
            }
            side = 1 - side;
        }
    });
}

/// Given two words, their overlap if the second may follow the first.
type Overlap = fn(&str, &str) -> Option<usize>;

fn overlaps<'a>(a: &'a str, b: &'a str) -> impl DoubleEndedIterator<Item = usize> {
    (1..a.len().min(b.len())).filter(|&overlap| a.ends_with(&b[..overlap]))
}

/// `unused` holds each word twice, less the turns that it has had.
fn most_added(last: &str, unused: &[&str], overlap: Overlap) -> usize {
    let added = |(i, next): (usize, &&str)| {
        let rest = [&unused[..i], &unused[i + 1..]].concat();
        Some(next.len() - overlap(last, next)? + most_added(next, &rest, overlap))
    };
    unused.iter().enumerate().filter_map(added).max().unwrap_or(0)
}

fn word_chain_with_another_rule_for_overlaps() {
    let springs = |cases, overlap: Overlap| {
        assert_springs("word_chain", cases, |input| {
            let words = (0..input.int()).map(|_| input.word()).collect_vec();
            let letter = input.word();
            let length = |i: usize| {
                let unused = [&words, &words[..i], &words[i + 1..]].concat();
                words[i].len() + most_added(words[i], &unused, overlap)
            };
            words.iter().positions(|word| word.starts_with(letter)).map(length).max().unwrap()
        });
    };
    springs(["whole_word_overlap", "follows_itself"], |a, b| overlaps(a, b).find(|_| a != b));
    springs(["sample", "contained_but_legal"], |a, b| {
        overlaps(a, b).find(|_| a == b || !a.contains(b) && !b.contains(a))
    });
    springs(["sample", "shortest_overlap"], |a, b| overlaps(a, b).next_back());
}
