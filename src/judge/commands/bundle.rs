//! `cargo judge bundle`: one file to paste, tried on the samples.

use crate::catalog::{Problem, Project, Statement, Stored};
use crate::engine::{Judge, Referee};
use crate::paste::{Bundle, Variant};
use crate::text::{Words, escaped, tr};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);

const SOURCE_LIMITS: [(usize, Words); 3] = [
    (
        50_000,
        Words(
            "Luogu and SPOJ (50 KB, by a third party's report)",
            "洛谷和 SPOJ（据第三方称为 50 KB）",
        ),
    ),
    (
        64_000,
        Words("Codeforces (64 KB, by a third party's report)", "Codeforces（据第三方称为 64 KB）"),
    ),
    (128 << 10, Words("Hydro sites (128 KiB by default)", "Hydro 站点（默认为 128 KiB）")),
];

#[derive(clap::Args)]
#[command(after_help = tr!(
    "The file holds one search, and stand-ins for what it uses of proconio, itertools and \
     rustc-hash. They give the crates' results, but the order of a hash map is not promised to \
     match. The file is compiled and run on the problem's sample* cases before it is written.",
    "文件中只有一种搜索，以及它用到的 proconio、itertools 和 rustc-hash 的替代代码。\n\
     替代代码的结果与原库相同，但不保证哈希表的遍历顺序一致。\n\
     写出文件之前，会先编译它，并用题目的 sample* 测试点运行一遍。"
))]
pub struct Options {
    #[arg(help = tr!("A binary's name, a Chinese title or a judge's id", "题目的英文名、中文名或题号"))]
    problem: String,
    #[arg(short, long, value_name = "FILE", help = tr!(
        "Write to FILE instead of stdout. What it held is kept in FILE.N.bak, and a file of the \
         checkout is never overwritten",
        "写入 FILE，而不是标准输出。原有的内容保存在 FILE.N.bak 中；不会覆盖项目仓库的文件"
    ))]
    output: Option<PathBuf>,
    #[arg(long, help = tr!("Take the classic search instead of the strong one", "有两种搜索时，改用经典搜索"))]
    classic: bool,
    #[arg(long, help = tr!(
        "Inline only our library, for a judge such as AtCoder that has the crates. Its versions \
         may be older than ours, and lack what the solution or the library uses",
        "只内联本项目的库，适用于 AtCoder 等自带这些库的评测网站。网站上的版本可能较旧，缺少解答用到的功能"
    ))]
    keep_crates: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let problem = project.problem(&options.problem)?;
    let search = if options.classic { Variant::Classic } else { Variant::Strong };
    let bundle = Bundle::of(project, problem, search, options.keep_crates)?;
    try_samples(project, problem, &bundle, options.classic)?;
    warn_of_judges(&bundle, options)?;
    match &options.output {
        Some(file) => project.write(file, bundle.text.as_bytes())?,
        None => stdout().write_all(bundle.text.as_bytes())?,
    }
    eprintln!("{}", tr!("{}: {} bytes", "{}：{} 字节", problem.name, bundle.text.len()));
    Ok(())
}

/// Fails if the bundle behaves otherwise than its source on a sample.
fn try_samples(project: &Project, problem: &Problem, bundle: &Bundle, classic: bool) -> Result<()> {
    let referee = Referee::of(&Statement::of(problem), None)?;
    let judge = Judge { referee, ..Judge::trusting(bundle.build()?, TIMEOUT) };
    let samples = problem.cases()?.into_iter().filter(|case| Stored::is_sample(&case.name));
    for judged in judge.runs(samples, |stored| Some(problem.case(&stored))) {
        let Some(judged) = Some(judged?).filter(|it| !it.is_accepted()) else { continue };
        let program = project.build(problem)?;
        let program = program.with_arguments(classic.then_some("--classic"));
        let (name, why) = (escaped(&judged.case.name), judged.reason);
        if (Judge { program, ..judge.clone() }).judge(&judged.case)?.is_accepted() {
            bail!(tr!(
                "the bundle fails {name}, which the unbundled program passes: {why}",
                "打包后的程序未通过 {name}，而原程序能通过：{why}"
            ));
        }
        let warning = tr!(
            "warning: it fails {name}, as the unbundled program does: {why}",
            "警告：它未通过 {name}，原程序也是如此：{why}"
        );
        eprintln!("{warning}");
    }
    Ok(())
}

fn warn_of_judges(bundle: &Bundle, options: &Options) -> Result<()> {
    // A judge that has crates builds with cargo, in a later edition than 2015.
    for edition in &["2015", "2018", "2021"][usize::from(options.keep_crates)..] {
        // What builds in one edition and in 2024 is taken to build in those between.
        let Some(error) = bundle.error_in(edition)? else { break };
        let warning = tr!(
            "warning: a judge on edition {edition} will refuse it: {error}",
            "警告：使用 Rust {edition} 的评测网站无法编译它：{error}"
        );
        eprintln!("{}", escaped(&warning));
    }
    let passed = SOURCE_LIMITS.iter().filter(|(most, _)| bundle.text.len() > *most);
    let judges = passed.map(|(_, judges)| judges).join(", ");
    if !judges.is_empty() {
        let warning = tr!(
            "warning: it is over the source limit of {judges}",
            "警告：超过了这些网站的代码长度限制：{judges}"
        );
        eprintln!("{warning}");
    }
    Ok(())
}
