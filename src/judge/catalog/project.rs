//! The problems, from a checkout or from the judge itself, and the release builds of their binaries.

use super::{Problem, Statement, files};
use crate::process::Program;
use crate::text::{Locale, Usage, tr};
use crate::toolchain::cargo;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use problem_folder::Folder;
use std::env;
use std::path::{Path, PathBuf};

/// What `build.rs` has listed, laid out as in the checkout.
const HELD: files::Held = include!(concat!(env!("OUT_DIR"), "/held.rs"));

/// Where the course lies when there is no checkout. A debug build holds no files, so it reads those
/// that it was built from.
const LONE_ROOT: &str =
    if HELD.is_empty() { concat!(env!("CARGO_MANIFEST_DIR"), "/../..") } else { files::INSIDE };

pub struct Project {
    pub root: PathBuf,
    /// The course's problems in its order, and then the others by name.
    pub problems: Vec<Problem>,
    /// The folders that have been named by their paths.
    by_path: boxcar::Vec<Problem>,
}

impl Project {
    /// The checkout in which the judge was run, or else [`Project::lone`].
    pub fn open() -> Result<Project> {
        let starts = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).into_iter();
        let starts = starts.chain(env::current_dir()).collect_vec();
        let is_checkout = |folder: &&Path| folder.join("src/judge/stand_ins").is_dir();
        match starts.iter().flat_map(|start| start.ancestors()).find(is_checkout) {
            Some(root) => Project::at(root),
            None => Project::lone(),
        }
    }

    pub fn at(root: &Path) -> Result<Project> {
        Ok(Project::of(root, Folder::all(root)?))
    }

    /// The folders in `testdata` in the current folder and beside the judge, and the course as the
    /// judge holds it. Of two with one name, the first is taken.
    pub fn lone() -> Result<Project> {
        files::hold(HELD);
        let beside = env::current_exe().map(|judge| judge.with_file_name(""));
        let roots = env::current_dir().into_iter().chain(beside).chain([LONE_ROOT.into()]);
        let folders: Vec<_> =
            roots.map(|root| Folder::in_testdata(&root)).flatten_ok().try_collect()?;
        let folders = folders.into_iter().unique_by(|folder| folder.name.clone()).collect();
        Ok(Project::of(Path::new(LONE_ROOT), folders))
    }

    fn of(root: &Path, mut folders: Vec<Folder>) -> Project {
        folders.sort_by_cached_key(|Folder { facts, name, .. }| {
            (facts.lesson.map_or((u64::MAX, 0), |it| (it, facts.place)), files::natural(name))
        });
        let mut project =
            Project { root: root.into(), problems: Vec::new(), by_path: boxcar::vec![] };
        project.problems = folders.into_iter().map(|folder| project.problem_in(folder)).collect();
        project
    }

    fn problem_in(&self, folder: Folder) -> Problem {
        Problem::new(folder, self.checkout().ok())
    }

    /// The problem whose folder lies at `path`, if one does.
    pub(super) fn problem_at(&self, path: &Path) -> Option<&Problem> {
        let real = path.canonicalize().ok().filter(|_| Folder::is_problem(path))?;
        let is_there = |problem: &&Problem| problem.data.canonicalize().is_ok_and(|it| it == real);
        self.problems.iter().find(is_there).or_else(|| {
            // The path is kept as it was typed, unless that hides the folder's name.
            let path = if path.file_name() == real.file_name() { path } else { &real };
            let mut problem = self.problem_in(Folder::at(path, None));
            problem.is_named_by_path = true;
            self.by_path.get(self.by_path.push(problem))
        })
    }

    /// Finds a problem by its name, its title, a judge's id or the path of its folder.
    pub fn problem(&self, typed: &str) -> Result<&Problem> {
        Ok(self.statement(typed)?.problem)
    }

    /// As [`Project::problem`], with the format and limits of the judge whose id was typed.
    pub fn statement(&self, typed: &str) -> Result<Statement<'_>> {
        let statement = super::names::find(self, typed)?;
        statement.problem.verify()?;
        Ok(statement)
    }

    /// The course's problems, in its order.
    pub fn course(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.is_in_course())
    }

    /// The heading of the lesson of this number.
    pub fn lesson_title(&self, number: u64, locale: Locale) -> Option<String> {
        let lessons = files::entries(&self.root.join("src/course").join(locale.code())).ok()?;
        let start = format!("{number:02}-");
        let lesson = lessons.iter().find(|file| files::name(file).starts_with(&start))?;
        super::task::first_heading(&files::read_text(lesson).ok()?)
    }

    /// The root of the checkout. Outside one, the error says that the command needs it.
    pub(crate) fn checkout(&self) -> Result<&Path> {
        let needed = tr!(
            "this needs Rust and a checkout of classic-search: run it there, as `cargo judge`",
            "这个功能需要 Rust 和 classic-search 的项目仓库（checkout），请在仓库中用 `cargo judge` 运行"
        );
        ensure!(self.root != Path::new(LONE_ROOT), Usage(needed));
        Ok(&self.root)
    }

    /// Whether the problem's folder is part of the lone judge, so that nothing can be added to it.
    pub fn holds(&self, problem: &Problem) -> bool {
        self.checkout().is_err() && problem.data.starts_with(&self.root)
    }

    /// Where the inputs that a program failed on are saved.
    pub(crate) fn failures_folder(&self) -> Result<PathBuf> {
        // The judge may have been put in a downloaded checkout, on a machine with no cargo.
        Ok(self.target_folder().or_else(|_| env::current_dir())?.join("failures"))
    }

    /// Where cargo builds.
    pub fn target_folder(&self) -> Result<PathBuf> {
        cargo::target_folder(self.checkout()?)
    }

    /// Builds the problem's binary in release mode, as a judge would.
    pub fn build(&self, problem: &Problem) -> Result<Program> {
        let broken = tr!("{} does not build", "{} 无法通过编译", problem.name);
        self.build_each(&[problem])?.remove(0).context(broken)
    }

    /// Gives `None` for each binary that does not build. Cargo says why, on stderr.
    pub fn build_each(&self, problems: &[&Problem]) -> Result<Vec<Option<Program>>> {
        let root = self.checkout()?;
        problems.iter().try_for_each(|problem| problem.binary().map(drop))?;
        let names = problems.iter().map(|problem| &*problem.name).collect_vec();
        Ok(cargo::binaries(root, &names)?.into_iter().map(|it| it.map(Program::at)).collect())
    }
}
