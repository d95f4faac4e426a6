//! `cargo judge show`: draws an input with its answer.

mod search;
mod states;

use super::common::PICTURE_TIME;
use crate::catalog::{Case, Project, Statement};
use crate::engine::Judge;
use crate::problems::drawing::{Page, Undrawn};
use crate::process::Ending;
use crate::text::{self, Usage, Words, escaped_lines, say, tr};
use crate::toolchain::Language;
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

/// This limit only stops a solution that has run away.
const SOLUTION_TIME: Duration = Duration::from_secs(60);
const MOST_INPUT: u64 = 64 << 20;
/// A solution speaks only English, so a reader of Chinese is told what its complaint is.
const OWN_WORDS: Words =
    Words("", "输入可能有误。以下是解答程序的原话（line 是行号，expected 是应有的内容）：\n");

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!("A binary's name, a Chinese title or a judge's id", "题目的英文名、中文名或题号"))]
    problem: String,
    #[arg(help = tr!(
        "The input: a file, the name of a stored case, or `-` for stdin [default: the sample]",
        "输入：文件、测试点的名字，或 `-`（标准输入）；默认是样例"
    ))]
    file: Option<PathBuf>,
    #[arg(long, help = tr!(
        "Run the classic search, or your own Rust solution in src/bin, and draw the states that it \
         visits. A comment `// Visit: EXPR` marks where it takes one up. It is stopped after a few \
         seconds, and needs the checkout",
        "运行经典搜索（或你放在 src/bin 中的 Rust 程序），画出它访问的状态。注释 `// Visit: 表达式` \
         标出访问状态的位置。最多运行几秒，需要项目仓库"
    ))]
    search: bool,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let mut named = options.file.as_deref().into_iter().chain([Path::new(&options.problem)]);
    if let Some(name) = named.find(|file| Language::of(file).is_some()).map(text::path) {
        bail!(Usage(tr!(
            "{name} is a program, but `show` takes a problem and an input. `show --search` and \
             `bench --cuts` work only on Rust in src/bin. To judge a program, use `check`",
            "{name} 是程序，而 `show` 需要的是题目和输入。`show --search` 和 `bench --cuts` 只适用于 \
             src/bin 中的 Rust 程序。要评测程序，请用 `check`"
        )));
    }
    let statement = project.statement(&options.problem)?;
    let draw = Statement::of(statement.problem).kit().and_then(|kit| kit.draw);
    let (case, is_stored) = match &options.file {
        Some(file) => match statement.problem.stored_case(file)? {
            // An input that is stored without an answer is a file like any other.
            Some(stored) if stored.answer.is_some() || !file.is_file() => {
                (statement.problem.case(&stored)?, true)
            }
            _ => (Case::new("", read(file)?, ""), false),
        },
        None => {
            statement.warn_if_assumed();
            let missing = tr!(
                "{statement} has no sample: name a file, or `-` for stdin",
                "{statement} 没有样例：请指定一个文件，或用 `-` 表示标准输入"
            );
            (statement.sample()?.context(Usage(missing))?, true)
        }
    };
    let input = String::from_utf8_lossy(&case.input);
    if options.search {
        search::run(project, &statement, &input)?;
        if options.file.is_none() {
            search::point_to_watch(statement.problem)?;
        }
        return Ok(());
    }
    // The picture of a stored answer need not wait for a build.
    let mut answer = case.expected.clone();
    if !is_stored || draw.is_none() && statement.problem.source.is_some() {
        let program = match statement.solution_file()? {
            Some(std) if statement.problem.source.is_none() && draw.is_none() => {
                statement.problem.helper(&std)?.program
            }
            _ => project.build(statement.problem)?,
        };
        let judged = Judge::trusting(program, SOLUTION_TIME).judge(&case)?;
        let stderr = String::from_utf8_lossy(&judged.run.stderr);
        eprint!("{}", OWN_WORDS.when(!stderr.is_empty()));
        stderr.lines().for_each(|line| eprintln!("{}", text::escaped(line)));
        match judged.run.ending {
            _ if judged.is_accepted() => answer = judged.run.stdout,
            // The solution has refused the input, and said why.
            Ending::Exited(status) if status.code() == Some(2) => process::exit(2),
            Ending::Flooded => {
                let why = tr!(
                    "No picture: the input is too large to draw, and its answer to print.",
                    "没有图：输入太大，画不下；答案太长，也不再输出。"
                );
                return Ok(say!("{why}")?);
            }
            _ => bail!(tr!("the solution failed: {}", "解答程序出错：{}", judged.summary())),
        }
    }
    let answer = String::from_utf8_lossy(&answer);
    let Some(draw) = draw else {
        let why = tr!(
            "No picture: only the built-in problems have one.",
            "没有图：只有内置的题目才有图。"
        );
        return Ok(say!("{}\n{why}", escaped_lines(&answer))?);
    };
    let page = Page::new(draw, &input, &answer, text::width(), PICTURE_TIME);
    say!("{}", page.to_string().trim_end())?;
    let fault = match is_stored {
        true => tr!("the stored answer is wrong", "保存的答案是错的"),
        false => tr!("the solution's answer is wrong", "解答程序的答案是错的"),
    };
    ensure!(page.undrawn().all(|why| why != Undrawn::Untrue), fault);
    Ok(())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    let (mut input, name) = (Vec::new(), text::path(file));
    let read = match file.to_str() {
        Some("-") => io::stdin().take(MOST_INPUT + 1).read_to_end(&mut input),
        _ => File::open(file).and_then(|file| file.take(MOST_INPUT + 1).read_to_end(&mut input)),
    };
    let size = match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(Usage(tr!(
            "cannot read {name}: it is neither a file nor a stored case",
            "无法读取 {name}：没有这个文件，也没有这个测试点"
        ))),
        read => read.with_context(|| Usage(tr!("cannot read {name}", "无法读取 {name}")))?,
    };
    let too_large = tr!("the input is over {} MiB", "输入超过了 {} MiB", MOST_INPUT >> 20);
    ensure!(size as u64 <= MOST_INPUT, Usage(too_large));
    Ok(input)
}
