//! Finds the line at fault in a program that has failed, by the compiler's warnings and checks.

use super::{Built, Language, Profile, Source, c};
use crate::process::{Ending, Limits, Scratch};
use crate::text::{Words, clipped, tr};
use anyhow::Result;
use itertools::Itertools;
use regex_lite::{Regex, escape};

/// The message of UBSan, the C++ library or `assert`, an exception, ASan, and a Rust panic.
const MESSAGE: &str = concat!(
    r"runtime error: (.+)",
    r"|(Assertion .+ failed)",
    r"|what\(\): +(.+)",
    r"|ERROR: (AddressSanitizer: [\w-]+)",
    r"|panicked at .+\n(.+)",
);

pub const OUT_OF_BOUNDS: Words =
    Words("an index lies outside its array or string", "数组或字符串的下标越界");

/// What one of the commonest findings means.
pub fn meaning(finding: &str) -> Option<Words> {
    let meanings = [
        ("::substr", Words("`substr` starts past the end", "`substr` 的起点超过了字符串的长度")),
        (r"out of bounds|buffer-(ov|und)erflow|Assertion .+size\(\)", OUT_OF_BOUNDS),
        ("integer overflow", Words("the number does not fit its type", "数值超出了类型的范围")),
    ];
    super::slips::looked_up(&meanings, finding)
}

pub const NO_RETURN: &str = "no return statement|reaches end of non-void|not return a value";

/// The few warnings that usually are the mistake, as GCC or Clang words them, and what to do.
const WARNINGS: [(&str, Words); 10] = [
    (
        "comparison in operand of|lower precedence than [=!]=",
        Words(
            "`==` binds more tightly than `&`, `|` and `^`: write `(a & 1) == 0`",
            "`==` 的优先级高于 `&`、`|` 和 `^`，要写成 `(a & 1) == 0`",
        ),
    ),
    (
        "assignment used as truth|assignment as a condition",
        Words("`=` assigns, and `==` compares", "`=` 是赋值，比较要用 `==`"),
    ),
    ("comparisons like", Words("write `a <= x && x <= b`", "要写成 `a <= x && x <= b`")),
    (
        NO_RETURN,
        Words(
            "a function that is not `void` must return a value on every path, or under -O2 it \
             may crash or never end",
            "非 `void` 函数的每条路径都必须返回一个值，否则开 O2 后可能崩溃或陷入死循环",
        ),
    ),
    ("-Wuninitialized", Words("a local variable does not start at 0", "局部变量的初值不是 0")),
    (
        "expects argument of type|format specifies type",
        Words(
            "the format must fit the argument's type, and `scanf` needs a `&`",
            "格式符要与参数的类型一致，`scanf` 的参数还要加 `&`",
        ),
    ),
    (
        "statement has no effect|comparison result unused",
        Words("this statement changes nothing: `=` assigns", "这条语句没有任何作用，赋值要用 `=`"),
    ),
    (
        "-Wmemset-|-Wsizeof-pointer-memaccess",
        Words(
            "`memset` takes the array, the byte, and a size in bytes",
            "`memset` 的参数依次是数组、字节的值和字节数",
        ),
    ),
    (
        "-Wempty-body",
        Words("the `;` after the condition ends the statement", "条件后面的 `;` 让语句提前结束了"),
    ),
    (
        "-Warray-bounds|-Waggressive-loop-optimizations",
        Words(
            "an index goes past the end of an array, or a number overflows",
            "数组下标越界，或者数值溢出",
        ),
    ),
];
/// Formats that work although the compiler warns of them: `scanf("%s", &row)`, and `%d` for a size.
const HARMLESS: [&str; 2] = ["char (*)[", "size_type"];
const MOST_WARNINGS: usize = 3;

impl Built {
    /// Those of the compiler's warnings that usually are the mistake, each with what to do.
    pub(crate) fn warnings(&self) -> Result<Vec<String>> {
        if !self.is_c() {
            return Ok(Vec::new());
        }
        let all = c::remarks(&self.source, self.language, "warning", &["-Wall", "-Wempty-body"])?
            .into_iter();
        let harmful = all.filter(|(_, warning)| !HARMLESS.iter().any(|one| warning.contains(one)));
        let explained = harmful.filter_map(|(place, warning)| {
            let advice = super::slips::looked_up(&WARNINGS, &warning)?;
            let warning = clipped(&format!("{place}: {warning}"));
            Some((advice, tr!("warning: {warning}\n  {advice}", "警告：{warning}\n  {advice}")))
        });
        let distinct = explained.unique_by(|(advice, _)| advice.0);
        Ok(distinct.take(MOST_WARNINGS).map(|(_, lines)| lines).collect())
    }

    /// Builds it again with the compiler's checks, and returns what they report on `input`, as
    /// `file:line: message`. `None` if they find nothing, or the compiler has none.
    pub fn diagnose(&self, input: &[u8], limits: Limits) -> Result<Option<String>> {
        if !self.is_c() && self.language != Language::Rust {
            return Ok(None);
        }
        let scratch = Scratch::new()?.into();
        let mut source = Source { profile: Profile::Checked, scratch, ..self.source.clone() };
        let Ok(checked) = source.build(self.language)? else { return Ok(None) };
        // Checked code is several times as slow and as large.
        let memory = limits.memory.saturating_mul(4).max(1 << 30);
        let roomy = Limits::new(limits.cpu.saturating_mul(5), memory);
        let run = checked.under_the_rules_of(&self.program).run(input, roomy)?;
        if !run.succeeded() {
            return Ok(finding(&String::from_utf8_lossy(&run.stderr), &self.source.name()));
        }
        // A large local array jumps past the end of the stack, and leaves no other sign.
        let ending = self.program.run(input, limits)?.ending;
        let crashes = matches!(ending, Ending::Exited(status) if status.code().is_none());
        let wants_stack = crashes && self.program.run(input, roomy)?.succeeded();
        Ok(wants_stack.then(|| {
            tr!(
                "stack overflow: with a larger stack it does not crash",
                "栈溢出：把栈加大后它就不再崩溃"
            )
        }))
    }
}

/// The first message, after the first line of the user's `file` that its report names.
fn finding(stderr: &str, file: &str) -> Option<String> {
    let found = Regex::new(MESSAGE).expect("the pattern is valid").captures(stderr)?;
    let message = found.iter().skip(1).flatten().next()?.as_str().trim();
    let line_start = stderr[..found.get(0)?.start()].rfind('\n').unwrap_or(0);
    let place = Regex::new(&format!(r"(?:^|[\s/\\])({}:\d+)", escape(file))).ok()?;
    Some(match place.captures(&stderr[line_start..]) {
        Some(place) => format!("{}: {message}", &place[1]),
        None => message.to_owned(),
    })
}
