//! Buffered stdin and stdout. The input is a proconio source, so solutions read it with `input!`.

use proconio::source::Source;
use std::fmt::{Arguments, Display};
use std::io::{BufRead, BufReader, ErrorKind, Stdin, Write};
use std::panic::{self, AssertUnwindSafe};
use std::{mem, process};

const CHUNK: usize = 1 << 16;
const LONGEST_TOKEN: usize = 4 << 20;

struct BadInput(String);

/// Stops the solution. [`run`] prints the answers so far, then `line N: cause`, and exits with 2.
#[cold]
pub fn reject(cause: impl Display) -> ! {
    // Readers see only a `Source`, so they unwind to `run`, which knows the line.
    panic::resume_unwind(Box::new(BadInput(cause.to_string())))
}

/// Runs a solution on stdin and stdout.
pub fn run(solution: impl FnOnce(&mut Io)) {
    let mut io = Io {
        stdin: BufReader::with_capacity(CHUNK, std::io::stdin()),
        text: String::new(),
        at: 0,
        tail: Vec::new(),
        line: 1,
        ended: false,
        first_case: true,
        output: Vec::new(),
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| solution(&mut io)));
    io.flush();
    match outcome.map_err(|payload| payload.downcast::<BadInput>()) {
        Ok(()) => {
            push_plain(&mut io.text, &io.tail);
            if io.skip_blanks() {
                io.warn("ignoring text after the end of the input");
            }
        }
        Err(Ok(bad)) => {
            let _ = writeln!(std::io::stderr(), "line {}: {}", io.line, bad.0);
            process::exit(2);
        }
        Err(Err(bug)) => panic::resume_unwind(bug),
    }
}

/// The program's input and output.
pub struct Io {
    stdin: BufReader<Stdin>,
    /// Whole tokens, read as far as `at`. Every byte up to `b' '` is a blank.
    text: String,
    at: usize,
    /// The start of a token that the last chunk cut short.
    tail: Vec<u8>,
    line: usize,
    ended: bool,
    first_case: bool,
    output: Vec<u8>,
}

impl Io {
    /// The source for `input! { from io.tokens(), … }`.
    #[inline]
    pub fn tokens(&mut self) -> Tokens<'_> {
        Tokens(self)
    }

    /// The tokens of the next line that has any, left unread. They tell judges' formats apart.
    pub fn peek_line(&mut self) -> Vec<&str> {
        let is_break = |c: char| c == '\n' || c == '\r';
        if !self.at_end() {
            while !self.ended && !self.text[self.at..].contains(is_break) {
                if self.text.len() > LONGEST_TOKEN {
                    break;
                }
                self.refill();
            }
        }
        self.text[self.at..].split(is_break).take(1).flat_map(str::split_whitespace).collect()
    }

    /// Whether a case follows, rather than the end of input or the tokens of `closing`, which it
    /// consumes. An empty input has one case, so that reading it reports what is missing.
    pub fn more_cases(&mut self, closing: &[&str]) -> bool {
        let first_case = mem::replace(&mut self.first_case, false);
        if self.at_end() {
            return first_case;
        }
        if closing.first().copied() != self.text[self.at..].split_ascii_whitespace().next() {
            return true;
        }
        for &wanted in closing {
            if let Some(token) = self.next_token().filter(|&token| token != wanted) {
                reject(format!(
                    "expected the closing `{}`, found `{token:.40}`",
                    closing.join(" ")
                ));
            }
        }
        false
    }

    /// Makes `write!(io, …)` and `writeln!(io, …)` work, with no `Result` to handle.
    pub fn write_fmt(&mut self, text: Arguments) {
        self.output.write_fmt(text).expect("a Display impl failed");
        self.flush_if_full();
    }

    /// Prints a line of numbers with spaces between. Small ones cost far less than by `write!`.
    #[inline]
    pub fn write_numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        // Filling a small buffer keeps the length in a register.
        let (mut buffer, mut length) = ([0; 128], 0);
        for number in numbers {
            if length > 112 {
                self.output.extend_from_slice(&buffer[..mem::take(&mut length)]);
            }
            if number >= 10_000 {
                let text = format!("{number} ");
                buffer[length..length + text.len()].copy_from_slice(text.as_bytes());
                length += text.len();
                continue;
            }
            // All four digits are worked out in one word, a byte each, and copied at a fixed size.
            let pairs = number / 100 + (number % 100) * 0x1_0000;
            let tens = (pairs * 103) >> 10 & 0x000f_000f;
            let digits = tens | (pairs - tens * 10) << 8;
            let zeros = (digits | 1 << 24).trailing_zeros() as usize / 8;
            let text = (u64::from(digits) | u64::from_le_bytes(*b"0000    ")) >> (8 * zeros);
            buffer[length..length + 8].copy_from_slice(&text.to_le_bytes());
            length += 5 - zeros;
        }
        self.output.extend_from_slice(&buffer[..length.saturating_sub(1)]);
        self.output.push(b'\n');
        self.flush_if_full();
    }

    /// Prints `line N: warning: message` on stderr.
    pub fn warn(&self, message: &str) {
        let _ = writeln!(std::io::stderr(), "line {}: warning: {message}", self.line);
    }

    fn flush_if_full(&mut self) {
        if self.output.len() >= CHUNK {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let mut stdout = std::io::stdout();
        match stdout.write_all(&self.output).and_then(|()| stdout.flush()) {
            Ok(()) => self.output.clear(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
            Err(error) => {
                let _ = writeln!(std::io::stderr(), "cannot write the output: {error}");
                process::exit(1);
            }
        }
    }

    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        if self.at_end() {
            return None;
        }
        let rest = &self.text[self.at..];
        let length = token_length(rest.as_bytes());
        self.at += length;
        Some(&rest[..length])
    }

    #[inline(always)]
    fn at_end(&mut self) -> bool {
        while !self.skip_blanks() {
            if self.ended {
                return true;
            }
            self.refill();
        }
        false
    }

    /// Moves to the next token among those already in `text`, if there is one.
    #[inline]
    fn skip_blanks(&mut self) -> bool {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            if byte > b' ' {
                return true;
            }
            self.line += usize::from(byte == b'\n');
            self.at += 1;
        }
        false
    }

    /// Takes in one more chunk. That may wait for someone to type, so the answers go out first.
    #[cold]
    fn refill(&mut self) {
        self.flush();
        self.text.drain(..mem::take(&mut self.at));
        let chunk = match self.stdin.fill_buf() {
            Ok(chunk) => chunk,
            Err(error) => reject(format!("cannot read the input: {error}")),
        };
        let size = chunk.len();
        let rest = chunk.iter().rev().position(u8::is_ascii_whitespace);
        self.ended = size == 0;
        self.tail.extend_from_slice(chunk);
        self.stdin.consume(size);
        if rest.is_some() || self.ended {
            let whole = self.tail.len() - rest.unwrap_or(0);
            push_plain(&mut self.text, &self.tail[..whole]);
            self.tail.drain(..whole);
        } else if self.tail.len() > LONGEST_TOKEN {
            reject(format!("expected a token of at most {LONGEST_TOKEN} bytes, found more"));
        }
    }
}

/// Appends `bytes`, with plain spaces for the invisible marks that editors and web pages add.
fn push_plain(text: &mut String, bytes: &[u8]) {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\r');
    // A fold, unlike `all`, has no early exit to keep it from being vectorised.
    if bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte)) {
        return text.push_str(std::str::from_utf8(bytes).expect("ASCII is UTF-8"));
    }
    text.extend(String::from_utf8_lossy(bytes).chars().map(|c| match c {
        '\n' | '\r' => c,
        '\u{1a}' | '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }));
}

/// The length of the token that `text` starts with.
#[inline(always)]
fn token_length(text: &[u8]) -> usize {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    if matches!(text, [_, 0..=b' ', ..]) {
        return 1;
    }
    let mut length = 0;
    // Eight bytes at a time: the lowest byte that the subtraction takes below zero is a blank.
    while let [a, b, c, d, e, f, g, h, ..] = text[length..] {
        let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
        let blanks = word.wrapping_sub(EACH_BYTE * 0x21) & !word & (EACH_BYTE * 0x80);
        if blanks != 0 {
            return length + blanks.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length + text[length..].iter().take_while(|&&byte| byte > b' ').count()
}

/// The input as a proconio source.
pub struct Tokens<'a>(&'a mut Io);

impl Source<BufReader<Stdin>> for Tokens<'_> {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        self.0.next_token()
    }

    fn is_empty(&mut self) -> bool {
        self.0.at_end()
    }
}
