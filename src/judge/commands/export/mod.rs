//! `cargo judge export`: a problem as a package for a school's own judge.

mod budget;
mod hydro;
mod icpc;
mod package;
mod zip;

use crate::catalog::{Project, Statement};
use crate::text::{self, Usage, progress, say, tr};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use package::Package;
use std::path::PathBuf;
use zip::Zip;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum System {
    Hydro,
    Icpc,
}

#[derive(clap::Args)]
#[command(after_help = tr!(
    "A package has the task in English and Chinese, the limits, a checker, and about 40 of the \
     inputs of `check`: the stored and the full-size ones, and some of the random ones. It has no \
     hints and no challenges. The same folder gives the same bytes.\n\n\
     Hydro cancels a problem whose cases' time limits add up to over 60 s, and counts Java's twice. \
     To stay within 30 s, small cases are joined or get half the time, and then random ones are left \
     out. An ICPC package has our solutions, and no input validator.",
    "题目包里有中英文题面、时间和内存限制、校验器，以及大约 40 个测试点：固定测试点、大规模数据和部分随机数据。\
     不含提示和挑战数据。同一个题目文件夹导出的结果总是相同。\n\n\
     各测试点的时限加起来超过 60 秒时，Hydro 不予评测（Java 按两倍计）。为了不超过 30 秒，\
     小测试点会被合并或只给一半时间，仍然超出则去掉一些随机数据。ICPC 题目包附有参考程序，没有输入校验器。"
))]
pub struct Options {
    #[arg(help = tr!(
        "A name, a title, a problem's folder, or a judge's id, which selects that judge's format and limits",
        "题目的名字、标题、题目文件夹或题号。用题号时，采用该网站的格式和限制"
    ))]
    #[arg(value_name = "PROBLEM", required_unless_present = "all")]
    problems: Vec<String>,
    #[arg(long, help = tr!(
        "Take every problem of the course. Name your own to add them",
        "导出课程的全部题目。自己的题目要另外写出名字"
    ))]
    all: bool,
    #[arg(long, value_name = "SYSTEM", help = tr!(
        "The judge that is to read it. One zip for Hydro may hold several problems",
        "要导入哪种评测系统。Hydro 的一个压缩包里可以有多道题"
    ))]
    to: System,
    #[arg(help = tr!(
        "The version of an ICPC package: the first suits problemtools, and the second BAPCtools",
        "ICPC 题目包的版本：前者适用于 problemtools，后者适用于 BAPCtools"
    ))]
    #[arg(long, value_name = "VERSION", value_parser = icpc::VERSIONS, default_value = icpc::VERSIONS[0])]
    icpc_version: String,
    #[arg(short, long, value_name = "FILE.zip", help = tr!(
        "The zip to write. What it held is kept in FILE.zip.N.bak, and a file of the checkout is \
         never overwritten",
        "要写入的压缩包。原有内容会保存为 FILE.zip.N.bak；不会覆盖项目仓库里的文件"
    ))]
    output: PathBuf,
}

/// The problems to export: the course's in its order, and then a user's own as they were named.
fn statements<'a>(project: &'a Project, options: &Options) -> Result<Vec<Statement<'a>>> {
    let ours = project.course().filter(|_| options.all).map(Statement::of);
    let named = options.problems.iter().map(|typed| project.statement(typed));
    let mut all: Vec<_> = ours.map(Ok).chain(named).try_collect()?;
    all.sort_by_key(|it| {
        project.course().take_while(|other| other.data != it.problem.data).count()
    });
    Ok(all.into_iter().unique_by(Statement::to_string).collect())
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let statements = statements(project, options)?;
    let is_alone = statements.len() == 1;
    let why = tr!(
        "an ICPC package holds one problem: export each to a file of its own",
        "一个 ICPC 题目包只能有一道题，请分别导出"
    );
    ensure!(is_alone || options.to == System::Hydro, Usage(why));

    let (mut zip, mut lines) = (Zip::new(), Vec::new());
    for (statement, number) in statements.iter().zip(1..) {
        statement.warn_if_assumed();
        statement.problem.warn_of_unread()?;
        let mut package = Package::of(statement)
            .with_context(|| tr!("cannot export {statement}", "无法导出 {statement}"))?;
        let name = &statement.problem.name;
        let files = match options.to {
            System::Hydro if is_alone => hydro::files(&mut package, name),
            // Hydro imports folders in the order of their names.
            System::Hydro => hydro::files(&mut package, &format!("{number:03}_{name}")),
            System::Icpc => icpc::files(project, &package, &options.icpc_version)?,
        };
        progress(tr!("compressing {statement}", "正在压缩 {statement}"));
        let size = zip.add(&files)?;
        progress("");
        let (count, size) = (package.entries.len(), size.div_ceil(1 << 10));
        let cases = text::counted(count, "case");
        lines.push(tr!(
            "{statement}: {cases}, {size} KB",
            "{statement}：{count} 个测试点，{size} KB"
        ));
    }
    let bytes = zip.finish()?;
    project.write(&options.output, &bytes)?;
    let size = bytes.len().div_ceil(1 << 10);
    let wrote = tr!("wrote {}: {size} KB", "已写入 {}：{size} KB", text::path(&options.output));
    let advice = match options.to {
        System::Hydro => tr!(
            "Tell the class to choose a C++ with O2, such as C++14(O2). Hydro's plain C++ is not \
             optimised, and a right program may then be too slow.",
            "请让学生提交时选择带 O2 的 C++，如 C++14(O2)。Hydro 默认的 C++ 不开优化，正确的程序也可能超时。"
        ),
        System::Icpc => tr!(
            "DOMjudge must be version 9 or later, as version 8 ignores the checker.",
            "DOMjudge 须为第 9 版或更新，第 8 版会忽略校验器。"
        ),
    };
    Ok(say!("{}\n{wrote}\n{advice}", lines.join("\n"))?)
}
