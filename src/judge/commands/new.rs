//! `new`: the first files of a problem of the user's own.

use crate::catalog::{Facts, Project, Tolerance, plain_name};
use crate::text::{self, Usage, Words, quoted, say, tr};
use anyhow::{Result, ensure};
use std::{env, fs};

const SOURCE: &str = r#"use proconio::input;

fn main() {
    input! {
        n: usize,
        numbers: [i64; n],
    }
    println!("{}", numbers.iter().sum::<i64>());
}
"#;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = tr!("Letters, digits, `_` and `-`", "题目的名字，由字母、汉字、数字、`_` 和 `-` 组成"))]
    #[arg(value_parser = plain_name)]
    name: String,
    #[arg(help = tr!(
        "Keep in problem.toml the error that real numbers may have",
        "把实数允许的误差写进 problem.toml"
    ))]
    #[arg(long, value_name = "EPS")]
    tolerance: Option<Tolerance>,
    #[arg(help = tr!("Keep this time limit there [default: 1]", "把时间限制写进 problem.toml [默认：1]"))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<f64>,
    #[arg(help = tr!("Keep this memory limit there [default: 256]", "把内存限制写进 problem.toml [默认：256]"))]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(Facts::MEGABYTES))]
    memory: Option<u64>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let wanted = Words("expected a positive number of seconds", "应为正的秒数");
    text.parse().ok().filter(|seconds| Facts::SECONDS.contains(seconds)).ok_or(wanted.get())
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let (name, checkout) = (&options.name, project.checkout().ok());
    let is_taken = project.problems.iter().any(|it| it.name == *name && project.holds(it));
    let taken =
        tr!("the course has a problem called {name} already", "课程里已经有名为 {name} 的题目");
    ensure!(!is_taken, Usage(taken));
    let mut files = Vec::new();
    if checkout.is_some() {
        project.admit_binary(name)?;
        files.push((format!("src/bin/{name}.rs"), SOURCE.to_owned()));
    }
    files.extend(["in", "out"].map(|end| (format!("testdata/{name}/sample.{end}"), String::new())));
    let facts = [
        options.timeout.map(|seconds| format!("seconds = {seconds}\n")),
        options.memory.map(|megabytes| format!("megabytes = {megabytes}\n")),
        options.tolerance.map(|Tolerance(error)| format!("tolerance = {error:e}\n")),
    ];
    let facts = facts.into_iter().flatten().reduce(|all, line| all + &line);
    files.extend(facts.map(|text| (format!("testdata/{name}/{}", Facts::FILE), text)));

    let root = checkout.map_or_else(env::current_dir, |root| Ok(root.to_owned()))?;
    for (path, text) in files {
        let (file, is_new) = (root.join(&path), !root.join(&path).exists());
        if is_new {
            fs::create_dir_all(file.with_file_name(""))?;
            project.create(&file, text.as_bytes())?;
        }
        say!(
            "{} {path}",
            if is_new { Words("wrote", "已新建") } else { Words("kept ", "已保留") }
        )?;
    }
    let [test, stress] =
        ["test", "stress"].map(|verb| text::command(&format!("{verb} {}", quoted(name))));
    let program = match checkout {
        Some(_) => format!("src/bin/{name}.rs"),
        None => format!("testdata/{name}/std.cpp"),
    };
    let next = tr!(
        "
Paste the statement's sample into sample.in and sample.out, and write {program}. Then:
  {test}
The task goes in testdata/{name}/task.en.md. To look for a counterexample, add there a generator,
such as gen.cpp, whose first argument is the seed, and a slow, sure program, such as brute.cpp. Then:
  {stress}",
        "
请把样例填进 sample.in 和 sample.out，写好 {program}，然后运行：
  {test}
题面写在 testdata/{name}/task.zh.md 里。若要对拍，请在同一文件夹里再放一个数据生成器
（如 gen.cpp，以第一个参数为种子）和一个暴力程序（如 brute.cpp），然后运行：
  {stress}"
    );
    Ok(say!("{next}")?)
}
