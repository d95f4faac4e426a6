//! Pipes each `testdata/<problem>/<case>.in` through its binary, as the test `<problem>::<case>`,
//! and through its classic search, as `<problem>::classic::<case>`.

use libtest2_mimic::{Harness, RunError, Trial};
use problem_folder::{Folder, Stored, files};
use std::error::Error;
use std::io::{Seek, Write, read_to_string};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use wait_timeout::ChildExt;

type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(600);

/// What the command prints, if it succeeds.
fn output(command: &mut Command, input: &[u8]) -> Result<String> {
    let [stdin, stdout, stderr] = [(); 3].map(|()| tempfile::tempfile());
    let (mut stdin, mut stdout, mut stderr) = (stdin?, stdout?, stderr?);
    stdin.write_all(input).and_then(|()| stdin.rewind())?;
    let mut child =
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill()?;
        return Err("it hangs".into());
    };
    stdout.rewind().and_then(|()| stderr.rewind())?;
    let printed = read_to_string(stdout)?;
    if !status.success() {
        return Err(format!("{status}\n{printed:.2000}{}", read_to_string(stderr)?).into());
    }
    Ok(printed)
}

fn passes(problem: &Folder, flags: &[&str], case: &Stored) -> Result {
    // Cargo puts all the binaries side by side.
    let binary = Path::new(env!("CARGO_BIN_EXE_lake_counting")).with_file_name(format!(
        "{}{}",
        problem.name,
        std::env::consts::EXE_SUFFIX
    ));
    let input = files::read(&case.input)?;
    if let Some(answer) = &case.answer {
        let printed = output(Command::new(&binary).args(flags), &input)?;
        let verdict =
            problem.comparison("", None).check(&input, &files::read(answer)?, printed.as_bytes());
        let has_checker = || {
            problem.others().is_ok_and(|all| {
                all.iter().any(|it| files::stem(it).eq_ignore_ascii_case("checker"))
            })
        };
        if verdict.is_ok() || !has_checker() {
            return Ok(verdict?);
        }
    }
    // Only the judge can build a folder's own `checker.*`, or its `std.*` for a missing answer.
    let mut judge = Command::new(env!("CARGO"));
    judge.current_dir(ROOT).args([
        "judge",
        "check",
        &problem.name,
        "--timeout=300",
        "--memory=2048",
        "--input",
    ]);
    output(judge.arg(&case.input).arg("--").arg(binary).args(flags), &[]).map(drop)
}

fn trials(problem: &Folder) -> Vec<Trial> {
    let cases = match problem.cases() {
        Ok(cases) => cases,
        Err(fault) => {
            let fault = format!("{fault:#}");
            return vec![Trial::test(format!("{}::folder", problem.name), move |_| {
                Err(RunError::fail(&fault))
            })];
        }
    };
    if cases.is_empty() {
        eprintln!("skipped: testdata/{}/ has no sample.in and sample.out yet", problem.name);
    }
    let mut trials = Vec::new();
    for case in cases {
        let trial = |search: &str, flags: &'static [&str]| {
            let name = format!("{}::{search}{}", problem.name, case.name);
            let (problem, case) = (problem.clone(), case.clone());
            Trial::test(name, move |_| passes(&problem, flags, &case).map_err(RunError::fail))
        };
        trials.push(trial("", &[]));
        if problem.strong_search().is_some() && !problem.is_beyond_classic(&case.name) {
            trials.push(trial("classic::", &["--classic"]));
        }
    }
    trials
}

fn main() -> Result {
    let problems = Folder::all(Path::new(ROOT))?;
    let solved = problems.iter().filter(|problem| problem.source.is_some());
    Harness::with_env().discover(solved.flat_map(trials)).main()
}
