//! Python, where a syntax error is a compile error.

use super::tool::Tool;
use super::{Compiled, Source};
use crate::process::Program;
use crate::text::tr;

/// Checks the syntax. Then it prints where the interpreter is, since `python3` can be a script that
/// takes longer than a run, and each file beside the source that has a standard module's name.
const CHECK: &str = "import sys, os; sys.tracebacklimit = 0; file = sys.argv[1]; \
    compile(open(file, 'rb').read(), file, 'exec'); print(sys.executable); \
    print(*sorted(name for name in getattr(sys, 'stdlib_module_names', ()) \
    if os.path.isfile(os.path.join(os.path.dirname(file), name + '.py'))))";

/// Runs a file with its folder last among the places to import from, where Python puts it first.
const STANDARD_FIRST: &str = "import sys, runpy; sys.path.append(sys.argv.pop(1)); \
    runpy.run_path(sys.argv.pop(1), run_name='__main__')";

pub fn build(source: &mut Source) -> Compiled {
    let tool =
        Tool::named_by("PYTHON", if cfg!(windows) { &["py", "python"] } else { &["python3"] })?;
    let file = std::path::absolute(source.as_utf8()?)?;
    let check = tool.program().with_arguments(["-c", CHECK]).with_argument(&file);
    Ok(tool.compile(check.with_variable("PYTHONUTF8", "1"), &source.scratch)?.map(|said| {
        let (interpreter, hidden) = said.split_once('\n').unwrap_or((&said, ""));
        let program = match tool.flags() {
            [] => Program::at(interpreter.trim()),
            _ => tool.program(),
        };
        // -B keeps `__pycache__` out of the user's folder.
        let mut program = program.with_argument("-B");
        if !hidden.trim().is_empty() {
            program = program.with_arguments(["-c", STANDARD_FIRST]).with_arguments(file.parent());
        }
        let text = source.text();
        let is_imported = |name: &&str| {
            ["import", "from"].iter().any(|it| text.contains(&format!("{it} {name}")))
        };
        source.notes.extend(hidden.split_whitespace().filter(is_imported).map(|name| {
            tr!(
                "{name}.py in its folder hides the standard module. It was passed over, as on a \
                 judge, but Python itself would import it: rename it",
                "同一文件夹里的 {name}.py 与标准模块同名。这里和评测网站一样跳过了它，但 Python 本身会导入它，请改名"
            )
        }));
        let program = program.with_argument(file).with_variable("PYTHONUTF8", "1");
        if source.site.is_online() { program.with_variable("ONLINE_JUDGE", "1") } else { program }
    }))
}
