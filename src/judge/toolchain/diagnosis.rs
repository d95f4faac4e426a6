//! Runs a failing input again, to find the line at fault.

use super::{Built, Language, Profile, Source};
use crate::process::{Ending, Limits, Scratch};
use anyhow::Result;
use regex_lite::{Regex, escape};

/// The message of UBSan, the C++ library or `assert`, ASan, and a Rust panic.
const MESSAGE: &str = concat!(
    r"runtime error: (.+)",
    r"|(Assertion .+ failed)",
    r"|ERROR: (AddressSanitizer: [\w-]+)",
    r"|panicked at .+\n(.+)",
);

impl Built {
    /// Builds it again with the compiler's checks, and returns what they report on `input`, as
    /// `file:line: message`. `None` if they find nothing, or the compiler has none.
    pub fn diagnose(&self, input: &[u8], limits: Limits) -> Result<Option<String>> {
        if !matches!(self.language, Language::C | Language::Cpp | Language::Rust) {
            return Ok(None);
        }
        let scratch = Scratch::new()?.into();
        let mut source = Source { profile: Profile::Checked, scratch, ..self.source.clone() };
        let Ok(checked) = source.build(self.language)? else { return Ok(None) };
        // Checked code is several times as slow and as large.
        let memory = limits.memory.saturating_mul(4).max(1 << 30);
        let roomy = Limits::new(limits.cpu.saturating_mul(5), memory);
        let run = checked.run(input, roomy)?;
        if !run.succeeded() {
            return Ok(finding(&String::from_utf8_lossy(&run.stderr), &self.source.name()));
        }
        // A large local array jumps past the end of the stack, and leaves no other sign.
        let ending = self.program.run(input, limits)?.ending;
        let crashes = matches!(ending, Ending::Exited(status) if status.code().is_none());
        let wants_stack = crashes && self.program.run(input, roomy)?.succeeded();
        Ok(wants_stack.then(|| "stack overflow: with a larger stack it does not crash".into()))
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
