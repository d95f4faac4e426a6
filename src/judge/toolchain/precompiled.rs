//! <bits/stdc++.h>, compiled once and kept in the user's cache. Reading that header is three
//! quarters of the time that a program takes to build.

use super::Source;
use super::tool::Tool;
use crate::process::{Program, Scratch};
use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each has about 100 MB, and there is one for each compiler and set of flags.
const MOST_KEPT: usize = 4;
const NAME: &str = "all.h";

/// The header to put before `source` with `-include`, though it may not have been made yet.
/// `command` is the compiler and its flags. Only a source that starts by including <bits/stdc++.h>
/// gets one, so that it changes nothing of what is compiled.
pub fn header(source: &Source, tool: &Tool, command: &Program) -> Option<PathBuf> {
    let start = r"^(\s|//[^\n\\]*\n|/\*([^*]|\*+[^*/])*\*+/)*#\s*include\s*<bits/stdc\+\+\.h>";
    Regex::new(start).expect("the pattern is valid").find(&source.text())?;
    let cache = env::var_os(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" });
    let cache = cache.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    let version = tool.compile(tool.program().with_argument("--version"), &source.scratch);
    let includes = ["CPATH", "CPLUS_INCLUDE_PATH"].map(env::var_os);
    let mut key = DefaultHasher::new();
    (version.ok()?.ok()?, command.typed(), includes).hash(&mut key);
    let headers = cache.filter(|it| it.is_absolute())?.join("classic-search").join("headers");
    Some(headers.join(format!("{:016x}", key.finish())).join(NAME))
}

/// Compiles `header` aside, and then moves it into place whole. The oldest others make room.
pub fn make(header: &Path, tool: &Tool, command: Program) -> Result<()> {
    let [_, folder, headers] = header.ancestors().next_array().expect("it lies in the cache");
    fs::create_dir_all(headers)?;
    let aside = Scratch::inside(headers)?;
    let draft = aside.path().join(NAME);
    fs::write(&draft, "#include <bits/stdc++.h>\n")?;
    tool.compile(command.with_arguments(["-x", "c++-header"]).with_argument(draft), &aside)??;
    fs::rename(aside.path(), folder)?;
    let all = fs::read_dir(headers)?.flatten();
    let by_age = all.sorted_by_key(|it| it.metadata().and_then(|it| it.modified()).ok()).rev();
    Ok(by_age.skip(MOST_KEPT).try_for_each(|old| fs::remove_dir_all(old.path()))?)
}
