//! A problem's 100 points, as an exam gives them: the inputs of `check`, sorted into tests.

use super::stages::{glance, is_missed};
use super::{Examined, Random, Stage, Suite};
use crate::catalog::{Case, Problem, Statement};
use crate::problems::nth_number;
use crate::process::parallel;
use crate::text::{progress, tr};
use anyhow::Result;
use itertools::Itertools;
use std::sync::Arc;

pub const FULL_POINTS: usize = 100;
const TESTS: usize = 10;

/// Inputs that earn their points together, or not at all.
pub struct Test {
    /// Its part of the points, against that of the other tests. It is 1, unless the test also stands
    /// for some that there were too few inputs to fill.
    pub worth: usize,
    pub inputs: Vec<Measured>,
}

#[derive(Clone)]
pub struct Measured {
    pub case: Arc<Case>,
    /// What the `shares` of `problem.toml` are stated in.
    pub size: u64,
    stage: Stage,
}

impl Measured {
    /// Whether too much time or memory on it loses nothing.
    pub fn is_challenge(&self) -> bool {
        self.stage == Stage::Challenges
    }
}

impl Test {
    /// The tests by which `mark` gives a problem's points.
    pub fn all_of(problem: &Problem) -> Result<Vec<Test>> {
        let statement = Statement::of(problem);
        tests(&statement, &Suite::new(&statement, Random::open(&statement, None, None)?)?)
    }
}

fn measured(statement: &Statement, suite: &Suite, stages: &[Stage]) -> Result<Vec<Measured>> {
    let place = statement.problem.facts.size.unwrap_or(1) as usize;
    let all = stages.iter().flat_map(|&stage| (0..suite.count(stage)).map(move |i| (stage, i)));
    let measure = |(stage, index)| {
        let case = suite.case(stage, index)?;
        let [input, answer] = [&case.input, &case.expected].map(|it| String::from_utf8_lossy(it));
        let size = match statement.kit() {
            Some(kit) => kit.size(&input, &answer),
            None => nth_number(&input, place).unwrap_or(usize::MAX),
        };
        Ok(Measured { size: size as u64, case, stage })
    };
    parallel::map(all, measure).into_iter().collect()
}

fn tests(statement: &Statement, suite: &Suite) -> Result<Vec<Test>> {
    let mut shares = &statement.problem.facts.shares[..];
    if shares.is_empty() && suite.count(Stage::Stored) > 0 {
        let stored = measured(statement, suite, &[Stage::Stored])?.into_iter();
        return Ok(stored.map(|input| Test { worth: 1, inputs: vec![input] }).collect());
    } else if shares.is_empty() {
        shares = &[[100, u64::MAX]];
    }
    // The tests of each share begin where those of the share before it end.
    let ends = shares.iter().map(|share| share[0] as usize * TESTS / FULL_POINTS);
    let spans = [0].into_iter().chain(ends).tuple_windows().collect::<Vec<(_, _)>>();
    let share_of = |size| shares.partition_point(|share| share[1] < size).min(shares.len() - 1);
    let mut dealt = vec![Vec::new(); TESTS];
    // Each kind is dealt out apart, or the few hard inputs would all follow the many random ones
    // into one test.
    for kind in [&[Stage::Stored, Stage::FullSize][..], &[Stage::Random], &[Stage::Challenges]] {
        let mut inputs = measured(statement, suite, kind)?;
        inputs.sort_by_key(|input| (input.size, input.case.input.len()));
        for share in inputs.chunk_by(|a, b| share_of(a.size) == share_of(b.size)) {
            let (start, end) = spans[share_of(share[0].size)];
            for (larger, input) in share.iter().rev().enumerate().rev() {
                let test = end - 1 - larger * (end - start) / share.len();
                dealt[test].push(input.clone());
                // Often a single one of our largest inputs shows that a cut is missing, and that
                // should cost more than one test. So each stands in the neighbouring test too.
                let neighbour = if test + 1 < end { test + 1 } else { test.saturating_sub(1) };
                let is_hard = end == TESTS && kind.contains(&Stage::FullSize);
                if is_hard && statement.kit().is_some() && neighbour >= start {
                    dealt[neighbour].push(input.clone());
                }
            }
        }
    }
    // A test that nothing can fail by being slow would be a gift, so it joins the next.
    let (mut tests, mut open) = (Vec::new(), Test { worth: 0, inputs: Vec::new() });
    for inputs in dealt {
        open.worth += 1;
        open.inputs.extend(inputs);
        if !open.inputs.iter().all(Measured::is_challenge) {
            tests.push(std::mem::replace(&mut open, Test { worth: 0, inputs: Vec::new() }));
        }
    }
    if let Some(last) = tests.last_mut() {
        last.worth += open.worth;
        last.inputs.extend(open.inputs);
    }
    Ok(tests)
}

impl Examined<'_> {
    /// Its points, if the problem was given by its name. They are [`FULL_POINTS`] exactly if it is
    /// accepted. Otherwise this takes about one timeout for each test on which it is too slow.
    pub fn points(&self) -> Result<usize> {
        if self.is_accepted() {
            return Ok(FULL_POINTS);
        }
        let tests = tests(&self.statement, &self.suite)?;
        let (mut earned, all) = (0, tests.iter().map(|test| test.worth).sum::<usize>().max(1));
        for (test, number) in tests.iter().zip(1..) {
            progress(tr!("test {number} of {}", "测试点 {number}/{}", tests.len()));
            earned += if self.passes(test)? { test.worth } else { 0 };
        }
        // A failure that no test has shown costs one of them. It is on a random input of a folder
        // whose cases count equally, or it does not happen every time.
        Ok(earned.min(all - 1) * FULL_POINTS / all)
    }

    fn passes(&self, test: &Test) -> Result<bool> {
        let is_failed =
            |it: &Measured| self.failure().is_some_and(|run| Arc::ptr_eq(&run.case, &it.case));
        if test.inputs.iter().any(is_failed) {
            return Ok(false);
        }
        let is_passed = |it: &Measured| self.outcome.passed.iter().any(|pair| pair.0 == it.stage);
        let rest = test.inputs.iter().filter(|it| !is_passed(it)).collect_vec();
        // The runs that share the machine get only a glance, as a timeout counts only if it happens
        // alone.
        let quick = glance(&self.judge);
        let runs = quick.runs(rest.iter(), |input| Some(Ok(input.case.clone())));
        for (judged, input) in runs.zip(&rest) {
            let judged = judged?;
            let is_fine = match input.is_challenge() {
                true => judged.is_accepted() || is_missed(&judged, &quick),
                false => self.judge.confirmed(judged)?.is_accepted(),
            };
            if !is_fine {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
