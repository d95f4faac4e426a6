//! Each run is watched by a supervisor, which is a fresh copy of this executable.
//!
//! A child's peak memory starts from its parent's size, and the judge is large. A supervisor is
//! small, has no children but those of its run, and stops them even if the judge is killed outright.
//!
//! Its stdin is its lifeline. A [`Request`] and the input come on it, and anything after that, or
//! its end, stops the run. A [`Reply`] and the two outputs come back on its stdout.

use super::{Limits, Program, Run, cleanup, tree, watch};
use crate::text::{Usage, Words, escaped, tr};
use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, OnceLock};

const FLAG: &str = "--supervise-one-run";

static EXECUTABLE: OnceLock<PathBuf> = OnceLock::new();

#[derive(Serialize, Deserialize)]
struct Request {
    program: Program,
    limits: Limits,
    input_bytes: u64,
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Ran {
        run: Run,
        stdout_bytes: u64,
    },
    /// The system refused to start the program, with this error number.
    NotStarted(i32),
    Failed(String),
}

/// Comes first in the `main` of an executable that runs programs. In a supervisor it never returns.
pub fn start() {
    if env::args_os().nth(1).is_some_and(|first| first == FLAG) {
        std::process::exit(i32::from(serve().is_err()));
    }
    // See `Program::without_cmd`. The C library does not quote our path, so `/c` has no fixed place.
    let is_shell =
        cfg!(windows) && env::var_os("COMSPEC") == env::current_exe().ok().map(Into::into);
    if is_shell && env::args_os().any(|word| word == "/c") {
        std::process::exit(127);
    }
    cleanup::on_interrupt().expect("interrupts can be handled");
    // This link still works after cargo has rebuilt the executable.
    let link = cfg!(target_os = "linux").then(|| "/proc/self/exe".into());
    EXECUTABLE.get_or_init(|| link.or(env::current_exe().ok()).expect("it has a path"));
}

pub fn run(program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
    let usual = EXECUTABLE.get().context("`main` must call `start`")?;
    let confined = program.rules.confinement.as_ref().and_then(|it| it.supervisor());
    let mut command = confined.unwrap_or_else(|| Command::new(usual));
    let (reader, lifeline) = io::pipe()?;
    tree::shield_from_interrupts(command.arg(FLAG).stdin(reader).stdout(Stdio::piped()));
    let mut supervisor =
        command.spawn().context(Words("cannot start a supervisor", "无法启动监视进程"))?;
    drop(command);

    let request = Request { program: program.clone(), limits, input_bytes: input.len() as u64 };
    send(&lifeline, &request, &[input])?;
    let lifeline = Arc::new(lifeline);
    let mut replies = BufReader::new(supervisor.stdout.take().expect("it is piped"));
    cleanup::interruptible(&lifeline, || {
        let run = read_run(&mut replies, program);
        supervisor.wait()?;
        run
    })
}

fn read_run(replies: &mut impl BufRead, program: &Program) -> Result<Run> {
    let died = Words("the supervisor of the run has died", "监视程序运行的进程意外退出");
    let cause = match receive(replies).context(died)? {
        Reply::Ran { mut run, stdout_bytes } => {
            replies.take(stdout_bytes).read_to_end(&mut run.stdout)?;
            replies.read_to_end(&mut run.stderr)?;
            return Ok(run);
        }
        Reply::NotStarted(number) => io::Error::from_raw_os_error(number).into(),
        Reply::Failed(reason) => anyhow!(reason),
    };
    let name = escaped(&program.path.to_string_lossy());
    Err(cause.context(Usage(tr!("cannot run `{name}`", "无法运行 `{name}`"))))
}

fn serve() -> Result<()> {
    let request: Request = receive(&mut io::stdin().lock())?;
    let mut input = io::stdin().take(request.input_bytes);
    let file = as_file(&mut input).context("cannot write its input to a temporary file");
    // The judge reads no reply until all of the input is taken.
    io::copy(&mut input, &mut io::sink())?;
    match file.and_then(|file| watch::run(&request.program, file, request.limits, io::stdin())) {
        Ok(mut run) => {
            let (stdout, stderr) =
                (std::mem::take(&mut run.stdout), std::mem::take(&mut run.stderr));
            let reply = Reply::Ran { run, stdout_bytes: stdout.len() as u64 };
            send(io::stdout(), &reply, &[&stdout, &stderr])
        }
        Err(error) => {
            let system = error.chain().next().and_then(|it| it.downcast_ref::<io::Error>());
            let reply = system.and_then(io::Error::raw_os_error).map(Reply::NotStarted);
            send(io::stdout(), &reply.unwrap_or(Reply::Failed(format!("{error:#}"))), &[])
        }
    }
}

/// As on a judge, the program may map its input, or never read it.
fn as_file(input: &mut impl Read) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    io::copy(input, &mut file)?;
    file.rewind()?;
    Ok(file)
}

fn send(mut pipe: impl Write, message: &impl Serialize, attachments: &[&[u8]]) -> Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    let mut parts = [line.as_bytes()].into_iter().chain(attachments.iter().copied());
    // The error becomes plain text, or the judge would take a broken pipe for its own stdout's.
    let sent = parts.try_for_each(|part| pipe.write_all(part)).and_then(|()| pipe.flush());
    sent.map_err(|error| anyhow!("cannot reach the supervisor of the run: {error}"))
}

fn receive<T: serde::de::DeserializeOwned>(pipe: &mut impl BufRead) -> Result<T> {
    let mut line = String::new();
    pipe.read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
