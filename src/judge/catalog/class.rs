//! What a class has handed in: a file or a folder for each student.

use super::names::folded;
use super::{Problem, Project, files};
use crate::text::{self, Words, tr};
use crate::toolchain::Language;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A student's folder is searched this deep, which also ends a loop of links.
const DEEPEST: usize = 4;

/// A larger source is no program. The real exam allows 100 KB.
const MOST_MEGABYTES: u64 = 4;

pub struct HandedIn {
    /// The student's file or folder.
    pub path: PathBuf,
    /// The source to judge, or why there is none.
    pub source: Result<PathBuf, String>,
}

pub struct Class {
    pub students: Vec<HandedIn>,
    /// The files that are no source, and do not look like one.
    pub strays: Vec<PathBuf>,
}

impl Class {
    /// Every entry of `folder` is either a student or a stray.
    pub fn of(project: &Project, problem: &Problem, folder: &Path) -> Result<Class> {
        let (mut students, mut strays) = (Vec::new(), Vec::new());
        for path in files::entries(folder)? {
            let source = match misnamed(&path) {
                _ if path.is_dir() => in_folder(project, problem, &path),
                _ if Language::of(&path).is_some() => Ok(path.clone()),
                Some(why) => Err(why),
                None => {
                    strays.push(path);
                    continue;
                }
            };
            students.push(HandedIn { path, source });
        }
        Ok(Class { students, strays })
    }
}

/// What is wrong with a name such as `main.cpp.txt`, whose end Windows hides.
pub fn misnamed(file: &Path) -> Option<String> {
    let meant = files::stem(file);
    let is_built = ["exe", "o", "gch", "bak"].iter().any(|it| files::has_extension(file, it));
    Language::of(Path::new(&meant)).filter(|_| !is_built && Language::of(file).is_none())?;
    let (name, meant) = (text::escaped(&files::name(file)), text::escaped(&meant));
    Some(tr!(
        "{name} does not end as a source file does: rename it to {meant}",
        "{name} 的扩展名不对，请改名为 {meant}"
    ))
}

/// The files in a student's folder and below it.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = vec![folder.to_owned()];
    for _ in 0..DEEPEST {
        let inside =
            |path: PathBuf| if path.is_dir() { files::entries(&path) } else { Ok(vec![path]) };
        paths = paths.into_iter().map(inside).flatten_ok().try_collect()?;
    }
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

/// The source `NAME/NAME.*`, or else `NAME.*`, in a student's folder, or why there is none. `names`
/// are those of all the exam's problems.
pub fn in_exam(folder: &Path, name: &str, names: &[&str]) -> Result<Result<PathBuf, String>> {
    let mut all = files_in(folder)?;
    all.retain(|file| Language::of(file).is_some() || misnamed(file).is_some());
    let inside = all.iter().map(|file| file.strip_prefix(folder).unwrap_or(file)).collect_vec();
    // The paths are compared here, so that their letter case counts on every system.
    let places = [Path::new(name).join(name), name.into()];
    let placed = places
        .iter()
        .cartesian_product(&inside)
        .filter(|(place, file)| Language::of(file).is_some() && file.with_extension("") == **place);
    let first = placed.map(|pair| pair.1).min_by_key(|it| Language::of(it) != Some(Language::Cpp));
    if let Some(file) = first {
        let (path, file) = (folder.join(file), text::path(file));
        let huge = tr!("{file} is over {MOST_MEGABYTES} MB", "{file} 超过了 {MOST_MEGABYTES} MB");
        return Ok(if path.metadata()?.len() > MOST_MEGABYTES << 20 {
            Err(huge)
        } else {
            Ok(path)
        });
    }
    let is_for = |file: &Path, name: &str| {
        let mut parts = file.iter().map(|part| part.to_string_lossy());
        parts.any(|part| part.split('.').next().is_some_and(|stem| folded(stem) == folded(name)))
    };
    let listed = |is_listed: &dyn Fn(&Path) -> bool| {
        let mut listed = inside.iter().filter(|file| is_listed(file)).map(|file| text::path(file));
        Some(text::clipped(&listed.join(Words(", ", "、").get()))).filter(|it| !it.is_empty())
    };
    let others = listed(&|file| !names.iter().any(|name| is_for(file, name)));
    let [deep, flat] = places.map(|place| text::path(&place) + ".cpp");
    Ok(Err(match (listed(&|file| is_for(file, name)), others) {
        (Some(near), _) => tr!(
            "{near} has the wrong name or place: it must be {deep} or {flat}",
            "{near} 的文件名或位置不对，应当是 {deep} 或 {flat}"
        ),
        (None, Some(others)) => tr!(
            "nothing is handed in as {deep} or {flat}. The folder has {others}",
            "没有提交 {deep} 或 {flat}。文件夹里有 {others}"
        ),
        (None, None) => tr!("nothing is handed in", "没有提交"),
    }))
}

/// Whether a file fits, by its own name and those of the folders above it.
type NameTest<'a> = dyn Fn(&[String]) -> bool + 'a;

/// The one source in a student's folder that is meant for `problem`.
fn in_folder(project: &Project, problem: &Problem, folder: &Path) -> Result<PathBuf, String> {
    let all = files_in(folder).map_err(|error| text::escaped(&format!("{error:#}")))?;
    let inside = |file: &PathBuf| file.strip_prefix(folder).unwrap_or(file).to_owned();
    // The file's own name counts first, and then those of the folders that it lies in.
    let names = |file: &PathBuf| {
        inside(file)
            .with_extension("")
            .iter()
            .rev()
            .map(|it| it.to_string_lossy().into_owned())
            .collect_vec()
    };
    let meant =
        |name: &String| super::names::spelled(project, name).first().map(|it| &it.problem.name);
    // A bare number is more often a student's own numbering than a judge's id.
    let is_other = |name: &String| {
        name.parse::<u64>().is_err() && meant(name).is_some_and(|it| *it != problem.name)
    };
    let is_word = |name: &String| problem.name.split('_').any(|word| folded(name) == word);
    let sources = all.iter().filter(|file| Language::of(file).is_some()).collect_vec();
    let tests: [&NameTest; 5] = [
        &|names| meant(&names[0]) == Some(&problem.name),
        &|names| names.iter().any(|name| meant(name) == Some(&problem.name)) && names[0] == "main",
        &|names| names.iter().any(|name| meant(name) == Some(&problem.name)),
        &|names| names.iter().any(is_word) && !names.iter().any(is_other),
        &|names| !names.iter().any(is_other),
    ];
    let fitting =
        |test: &NameTest| sources.iter().copied().filter(|file| test(&names(file))).collect_vec();
    let found = tests.into_iter().map(fitting).find(|found| !found.is_empty()).unwrap_or_default();
    let listed = |files: &[&PathBuf]| {
        text::clipped(
            &files.iter().map(|file| text::path(&inside(file))).join(Words(", ", "、").get()),
        )
    };
    match (&found[..], all.iter().find_map(|file| misnamed(file))) {
        ([source], _) => Ok(source.to_path_buf()),
        ([], Some(why)) => Err(why),
        ([], None) if sources.is_empty() => {
            Err(tr!("the folder has no source file", "文件夹里没有源文件"))
        }
        ([], None) => Err(tr!(
            "the folder has only other problems: {}",
            "文件夹里只有别的题目：{}",
            listed(&sources)
        )),
        (several, _) => Err(tr!(
            "any of {} may be meant: keep one, or call one {}",
            "分不清该评测 {} 中的哪一个：请只留一个，或把其中一个命名为 {}",
            listed(several),
            text::escaped(&problem.name)
        )),
    }
}
