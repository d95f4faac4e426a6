//! Go.

use super::tool::Tool;
use super::{Compiled, Source};
use crate::process::Program;

pub fn build(source: &Source) -> Compiled {
    let (tool, executable) = (Tool::named_by("GO", &["go"])?, source.executable());
    // Go reads meaning into names such as `a_test.go`, so it gets a copy that tells its true name.
    let name = crate::text::escaped(&source.name());
    let copy = source.write_copy("main.go", &format!("//line {name}:1:1\n{}", source.text()))?;
    let command = tool.program().with_arguments(["build", "-o"]);
    let command = command.with_arguments([&executable, &copy]).in_folder(source.scratch.clone());
    Ok(tool.compile(command, &source.scratch)?.map(|_| Program::at(executable)))
}
