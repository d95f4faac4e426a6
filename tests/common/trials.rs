//! Lists tests for the harness, which can then report one as skipped. A test that is left out of
//! its list is dead code, and fails the lints.

use super::tools::Tool;
use libtest_mimic::Trial;

/// What a sweep over all the problems takes unless `EVERYTHING` is set, as it is in CI.
const FEW: [&str; 2] = ["castle", "kitten_cable_cars"];

pub fn is_everything() -> bool {
    std::env::var_os("EVERYTHING").is_some()
}

/// Whether a slow sweep leaves `problem` out. One that is asked for by name is never left out.
pub fn is_left_out(problem: &str) -> bool {
    !is_everything() && !FEW.contains(&problem) && std::env::args().all(|word| word != problem)
}

pub fn trial(name: impl AsRef<str>, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name.as_ref().replace(' ', "_"), || {
        test();
        Ok(())
    })
}

/// For a test that waits out timeouts or builds for many seconds. It runs if `EVERYTHING` is set.
pub fn slow(trial: Trial) -> Trial {
    let is_ignored = trial.has_ignored_flag() || !is_everything();
    trial.with_ignored_flag(is_ignored)
}

pub fn needing(tool: Tool, trial: Trial) -> Trial {
    let is_missing = tool.is_missing_for(trial.name());
    trial.with_ignored_flag(is_missing)
}

/// `trials![a, b: Cpp, c => slow]` lists three tests. `b` needs a C++ compiler, and `c` is [`slow`].
macro_rules! trials {
    ($($(#[$only:meta])? $test:ident $(: $tool:ident)? $(=> $how:ident)?),* $(,)?) => {
        vec![$($(#[$only])? {
            let name = concat!(module_path!(), "::", stringify!($test)).split_once("::").unwrap().1;
            let trial = crate::common::trial(name, $test as fn());
            $(let trial = crate::common::needing(crate::common::Tool::$tool, trial);)?
            $(let trial = crate::common::$how(trial);)?
            trial
        }),*]
    };
}
pub(crate) use trials;
