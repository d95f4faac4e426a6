//! Java, whose file must be named for its public class.

use super::tool::Tool;
use super::{CompileError, Compiled, LEAST_MEMORY, Language, Site, Source};
use crate::process::Limits;
use crate::text::tr;
use regex_lite::Regex;
use std::time::Duration;

pub fn build(source: &Source) -> Compiled {
    let (compiler, machine) =
        (Tool::named_by("JAVAC", &["javac"])?, Tool::named_by("JAVA", &["java"])?);
    let text = source.text();
    let names = Names::in_source(&text);
    let file = format!("{}.java", names.public.or(names.main).unwrap_or("Main"));
    let command = compiler
        .program()
        .with_arguments(["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."])
        .with_argument(source.write_copy(&file, &text)?)
        .in_folder(source.scratch.clone());
    if let Err(CompileError(said)) = compiler.compile(command, &source.scratch)? {
        return Ok(Err(CompileError(said.replace(&format!("{file}:"), &(source.name() + ":")))));
    }
    let Some(main) = names.main else {
        return Ok(Err(CompileError(tr!("no class has a `main` method", "没有 `main` 方法"))));
    };
    if source.site == Site::Luogu && (main != "Main" || names.package.is_some()) {
        let error = CompileError(tr!("`main` is in the class `{main}`", "`main` 在类 `{main}` 里"));
        return Ok(Err(error.because(&tr!(
            "Luogu runs the class `Main`, in no package: rename it",
            "洛谷运行的是不在任何包里的 `Main` 类，请改名"
        ))));
    }
    let limits = source.site.limits(Language::Java, Limits::new(Duration::ZERO, source.memory));
    let memory = limits.memory.max(LEAST_MEMORY) >> 20;
    let program = machine
        .program()
        .with_argument("-XX:+IgnoreUnrecognizedVMOptions")
        // The other collectors spend CPU time and memory on threads of their own.
        .with_arguments(["-XX:+UseSerialGC", "-XX:-UsePerfData"])
        .with_arguments(source.site.is_online().then_some("-DONLINE_JUDGE=true"))
        // Java does not heed TMPDIR, and a confined run may write only where it takes place.
        .with_arguments(["-Djava.io.tmpdir=.", "-cp"])
        .with_argument(source.scratch.path())
        // A small first heap has garbage collected before it counts against the limit.
        .with_arguments(["-Xms16m".into(), format!("-Xmx{memory}m")])
        // The stack gets half of the memory, so that endless recursion ends as a `StackOverflowError`.
        .with_argument(format!("-Xss{}m", (memory / 2).min(1024)))
        // With reserved pages, raising that error takes four times the memory of the stack.
        .with_argument("-XX:StackReservedPages=0")
        .with_argument(names.package.iter().chain([&main]).copied().collect::<Vec<_>>().join("."));
    Ok(Ok(program))
}

#[derive(Default)]
struct Names<'a> {
    package: Option<&'a str>,
    public: Option<&'a str>,
    /// The outermost class that has `main`. The public one is preferred.
    main: Option<&'a str>,
}

impl Names<'_> {
    fn in_source(text: &str) -> Names<'_> {
        let skipped = r#"//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;
        let token = Regex::new(&format!(r#"(?s){skipped}|([{{}};]|[^\s{{}};(<"'/]+)"#));
        let token = token.expect("the pattern is valid");
        let words = token.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str()));

        let (mut names, mut class) = (Names::default(), None);
        let (mut depth, mut is_public, mut previous) = (0, false, "");
        for word in words {
            match (depth, previous, word) {
                (_, _, "{") => depth += 1,
                (_, _, "}") => depth -= 1,
                (0, _, "public") => is_public = true,
                (0, "package", _) => names.package = Some(word),
                (0, "class" | "interface" | "enum" | "record", _) => {
                    class = Some(word);
                    names.public = class.filter(|_| is_public).or(names.public);
                    is_public = false;
                }
                (1, "void", "main") if names.main.is_none() || class == names.public => {
                    names.main = class;
                }
                _ => {}
            }
            previous = word;
        }
        names
    }
}
