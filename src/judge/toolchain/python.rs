//! Python, where a syntax error is a compile error.

use super::tool::Tool;
use super::{Compiled, Source};
use crate::process::Program;

/// Also prints where the interpreter is: `python3` can be a script that takes longer than a run.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub fn build(source: &Source) -> Compiled {
    let tool =
        Tool::named_by("PYTHON", if cfg!(windows) { &["py", "python"] } else { &["python3"] })?;
    let file = std::path::absolute(source.as_utf8()?)?;
    let check = tool.program().with_arguments(["-c", CHECK]).with_argument(&file);
    Ok(tool.compile(check.with_variable("PYTHONUTF8", "1"), &source.scratch)?.map(|interpreter| {
        let program = match tool.flags() {
            [] => Program::at(interpreter.trim()),
            _ => tool.program(),
        };
        // -B keeps `__pycache__` out of the user's folder.
        program.with_argument("-B").with_argument(file).with_variable("PYTHONUTF8", "1")
    }))
}
