//! Finds the one line that matters in what a checked program wrote as it died.

use regex_lite::{Regex, escape};

/// The message of UBSan, the C++ library or `assert`, ASan, and a Rust panic.
const MESSAGE: &str = concat!(
    r"runtime error: (.+)",
    r"|(Assertion .+ failed)",
    r"|ERROR: (AddressSanitizer: [\w-]+)",
    r"|panicked at .+\n(.+)",
);

/// The first message, after the first line of the user's `file` that its report names.
pub fn finding(stderr: &str, file: &str) -> Option<String> {
    let found = Regex::new(MESSAGE).expect("the pattern is valid").captures(stderr)?;
    let message = found.iter().skip(1).flatten().next()?.as_str().trim();
    let line_start = stderr[..found.get(0)?.start()].rfind('\n').unwrap_or(0);
    let place = Regex::new(&format!(r"(?:^|[\s/\\])({}:\d+)", escape(file))).ok()?;
    Some(match place.captures(&stderr[line_start..]) {
        Some(place) => format!("{}: {message}", &place[1]),
        None => message.to_owned(),
    })
}
