//! Each command's arguments and printing. None uses another: what they share is in `common`.

mod bench;
mod bundle;
mod check;
mod common;
mod export;
mod list;
mod mark;
mod new;
mod show;
mod stress;
mod task;
mod test;
mod usage;

use crate::catalog::Project;
use crate::text::{self, Locale, Usage, Words, escaped_lines, progress, tr};
use anyhow::{Context, Result};
use clap::Parser;
use itertools::Itertools;
use std::io::ErrorKind;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = text::program(), max_term_width = 100)]
#[command(about = tr!(
    "Judges programs for classic search problems, and bundles a solution for an online judge",
    "经典搜索题的本地评测程序，也能把 Rust 解答打包成可提交的单个文件"
))]
#[command(after_long_help = tr!(
    "A PROBLEM is a name, a title or a judge's id, in any letter case, or the path of a problem's \
     folder. Folders in testdata/, here or beside the judge, are found by name.\n\n\
     Blanks at the end of a line do not count, and where several answers are right a checker decides. \
     A run is stopped after 32 MiB of output and, in test, stress and bench, 2 GiB of memory.\n\n\
     Exit codes: 0 fine, 1 a failed check, 2 wrong usage.",
    "PROBLEM 可以是题目的名字、标题或题号（不区分大小写），也可以是题目文件夹的路径。\n\
     当前文件夹或本程序旁边的 testdata/ 里的题目，可以直接用名字指定。\n\n\
     行末空格不影响评测；答案不唯一时由校验器判定。\n\
     输出超过 32 MiB 的程序会被终止；在 test、stress 和 bench 中，内存超过 2 GiB 也会被终止。\n\n\
     退出码：0 表示正常，1 表示未通过评测，2 表示用法有误。"
))]
struct Cli {
    #[command(subcommand)]
    command: Command,
    // `usage::parse` has acted on it already.
    #[arg(long, global = true, value_parser = ["en", "zh"])]
    #[arg(help = tr!("English or Chinese [default: as the locale]", "使用英文还是中文 [默认：跟随系统]"))]
    lang: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(about = tr!("Print the problems", "列出全部题目"))]
    List,
    #[command(about = tr!(
        "Print a problem's task, a hint or our solution, or start a file for your program",
        "显示题面、提示或参考程序，或者为你的程序新建文件"
    ))]
    #[command(after_long_help = tr!(
        "The task gives nothing away. It comes from testdata/NAME/task.en.md or task.zh.md, and \
         the hints from a numbered list in hints.en.md or hints.zh.md. A problem of your own may \
         have them too.\n\n\
         On Windows a C or C++ file is written in the system's code page, as Dev-C++ expects. A \
         Java file is ASCII, so its task is in English.",
        "题面不会透露解法。它来自 testdata/NAME/task.zh.md 或 task.en.md，\n\
         提示则来自 hints.zh.md 或 hints.en.md 中的编号列表。你自己的题目也可以有这些文件。\n\n\
         在 Windows 上，C 和 C++ 文件按系统的代码页保存，以便 Dev-C++ 正确显示。\n\
         Java 文件只含 ASCII 字符，所以其中的题面是英文的。"
    ))]
    Task(task::Options),
    #[command(about = tr!(
        "Give your program the verdict that a real judge would, and show why",
        "像评测网站一样评测你的程序，并说明原因"
    ))]
    #[command(after_long_help = tr!(
        "It stops at the first failure of four stages: the stored cases, small random inputs, \
         inputs of full size, and challenges. A challenge strains the classic search too, so a \
         timeout or too much memory there leaves the verdict AC. By the problem's name, every \
         other input decides. By a judge's id, a timeout on an input that we built is only noted, \
         unless that judge's data is known to be as hard.\n\n\
         The verdicts are AC (accepted), WA (wrong answer), TLE (time limit exceeded), MLE (memory \
         limit exceeded), RE (runtime error) and CE (compile error). The limits are the \
         statement's. Except on Luogu, Java gets twice the time, and Java and Python get twice \
         the memory and at least 64 MB. After a TLE it names the cut that seems to be missing. A \
         failure is saved in target/failures/ or, with no checkout, in failures/.",
        "评测分四个阶段，遇到第一个错误即停止：固定测试点、随机小数据、大规模数据和挑战数据。\n\
         挑战数据连经典解法也觉得吃力，所以在挑战数据上超时或超内存，结果仍是 AC。\n\
         按题目名评测时，其余数据都必须通过。按题号评测时，在我们构造的数据上超时只会给出说明，\n\
         除非已知该网站的数据同样强。\n\n\
         评测结果有 AC（通过）、WA（答案错误）、TLE（超时）、MLE（超内存）、\n\
         RE（运行错误）和 CE（编译错误）。时间和内存限制以题面为准；除洛谷外，Java 的时间限制加倍，\n\
         Java 和 Python 的内存限制加倍，且至少为 64 MB。\n\
         TLE 之后会指出可能缺少的剪枝。出错的数据保存在 failures/ 中，在项目仓库里则是 target/failures/。"
    ))]
    Check(check::Options),
    #[command(about = tr!(
        "Mark a mock exam: each student's points for each problem, ranked",
        "评测一场模拟赛：算出每名学生每道题的得分，并排出名次"
    ))]
    #[command(after_long_help = tr!(
        "A problem has 100 points, which a program gets exactly if `check` accepts it. One of the \
         course has ten tests, from small inputs to large, and its task says what each share of \
         them holds. A test may have several inputs, and passes only if all do. The cases of a \
         problem of your own count equally, unless its problem.toml has `shares`.\n\n\
         C++ is built as in CSP and NOIP, with -O2 -std=c++14 -static and without ONLINE_JUDGE. \
         The exit code is 0 if every program could be judged, whatever its points.",
        "每道题满分 100 分，`check` 能通过的程序才得满分。课程里的题有十个测试点，数据由小到大，\n\
         题面写明了各档数据的范围。一个测试点可以包含多个输入，全部通过才得分。\n\
         你自己的题目，各测试点分值相同，除非它的 problem.toml 里写了 `shares`。\n\n\
         C++ 的编译方式与 CSP 和 NOIP 相同：-O2 -std=c++14 -static，不定义 ONLINE_JUDGE。\n\
         只要每份程序都能评测，无论得几分，退出码都是 0。"
    ))]
    Mark(mark::Options),
    #[command(about = tr!(
        "Draw an input with its answer or, with --search, how the search gets there",
        "画出一组输入和它的答案；加上 --search 则画出搜索的过程"
    ))]
    #[command(after_long_help = tr!(
        "The picture fits the terminal, or COLUMNS if that is set. Piped, or with NO_COLOR, it has no \
         colour. Of many cases it draws the first five.",
        "图的宽度随终端而定，也可以用 COLUMNS 指定。输出到管道或设置了 NO_COLOR 时不带颜色。\n\
         有多组数据时，只画前五组。"
    ))]
    Show(show::Options),
    #[command(about = tr!(
        "Print a solution as one file that needs no crates",
        "把 Rust 解答打包成不依赖任何库的单个文件"
    ))]
    Bundle(bundle::Options),
    #[command(about = tr!(
        "Start a problem of your own: testdata/NAME and, in a checkout, src/bin/NAME.rs",
        "新建你自己的题目：testdata/NAME 文件夹，在项目仓库里还有 src/bin/NAME.rs"
    ))]
    New(new::Options),
    #[command(about = tr!(
        "Run the cases in testdata/ (default timeout: the problem's time limit)",
        "运行 testdata/ 中的测试点（默认时限与题面相同）"
    ))]
    Test(test::Options),
    #[command(about = tr!(
        "Look for a small input on which the program and an oracle differ (default timeout: 5)",
        "对拍：寻找让程序出错的小数据（默认时限 5 秒）"
    ))]
    Stress(stress::Options),
    #[command(about = tr!(
        "Time the heaviest inputs, such as the cases named heavy*, and your program against our \
         solution (default timeout: 10)",
        "在最费时的数据上计时，并把你的程序与参考解答比较（默认时限 10 秒）"
    ))]
    #[command(after_long_help = tr!(
        "A row has the median CPU time of up to 21 runs, and that run's peak memory. Yours fails if \
         it is over the statement's time limit.",
        "每行是至多 21 次运行的 CPU 时间的中位数，以及那次运行的内存峰值。超过题面的时限即为不通过。"
    ))]
    Bench(bench::Options),
    #[command(about = tr!(
        "Pack problems for a school's own judge: Hydro, or one that reads ICPC packages",
        "为学校自建的评测系统导出题目：Hydro，或支持 ICPC 题目包的系统"
    ))]
    Export(export::Options),
    #[command(about = tr!(
        "Open the course in your browser, with a box on each task that checks your program",
        "在浏览器里打开课程，每道题下面都可以粘贴程序并评测"
    ))]
    Open,
}

/// Returns whether every check passed.
fn run(command: Command, open: Option<Open>) -> Result<bool> {
    let project = &if text::is_in_page() { Project::lone() } else { Project::open() }?;
    match command {
        Command::Open => {
            let elsewhere = tr!(
                "this judge has no pages. `cargo site FOLDER` writes them, with a judge that opens them",
                "这个评测程序不带网页。`cargo site FOLDER` 会生成网页，以及能打开它们的评测程序"
            );
            open.context(Usage(elsewhere))?().map(|()| true)
        }
        Command::List => list::run(project).map(|()| true),
        Command::Task(options) => task::run(project, &options).map(|()| true),
        Command::Check(options) => check::run(project, &options),
        Command::Mark(options) => mark::run(project, &options).map(|()| true),
        Command::Show(options) => show::run(project, &options).map(|()| true),
        Command::Bundle(options) => bundle::run(project, &options).map(|()| true),
        Command::New(options) => new::run(project, &options).map(|()| true),
        Command::Test(options) => test::run(project, &options),
        Command::Stress(options) => stress::run(project, &options),
        Command::Bench(options) => bench::run(project, &options),
        Command::Export(options) => export::run(project, &options).map(|()| true),
    }
}

/// The system words its own errors in English, except on a Chinese Windows.
fn worded(cause: &(dyn std::error::Error + 'static)) -> String {
    match (Locale::current(), cause.downcast_ref().map(std::io::Error::kind)) {
        (Locale::Zh, Some(ErrorKind::NotFound)) => "找不到该文件或文件夹".into(),
        (Locale::Zh, Some(ErrorKind::PermissionDenied)) => "没有权限".into(),
        (Locale::Zh, Some(ErrorKind::IsADirectory)) => "这是一个文件夹".into(),
        (Locale::Zh, Some(ErrorKind::StorageFull)) => "磁盘已满".into(),
        _ => cause.to_string(),
    }
}

/// The command `open`, which is part of the site.
type Open = fn() -> Result<()>;

/// `cargo judge`.
pub fn main() -> ExitCode {
    main_with(None)
}

pub fn main_with(open: Option<Open>) -> ExitCode {
    crate::process::start();
    let is_double_click = cfg!(windows) && std::env::args_os().len() == 1;
    let command = match usage::parse::<Cli>() {
        Ok(cli) => cli.command,
        Err(_) if is_double_click && open.is_some() => Command::Open,
        Err(error) => return usage::report(&error),
    };
    let only_prints =
        matches!(command, Command::List | Command::Task(_) | Command::Show(_) | Command::Bundle(_));
    if matches!(&command, Command::Check(options) if options.for_page) {
        text::report_to_page();
        crate::process::stop_when_stdin_ends();
    }
    let outcome = run(command, open);
    progress("");
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            let kind = error.downcast_ref().map(std::io::Error::kind);
            if kind == Some(ErrorKind::BrokenPipe) {
                // A check that was cut short has not passed.
                return ExitCode::from(u8::from(!only_prints));
            }
            let causes = error.chain().map(worded).join(Words(": ", "：").get());
            if text::is_in_page() {
                println!("{}", serde_json::json!({ "error": escaped_lines(&causes) }));
            } else {
                eprintln!("{}", tr!("error: {}", "错误：{}", escaped_lines(&causes)));
            }
            if is_double_click {
                usage::wait_for_enter();
            }
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}
