//! Buffered stdin and stdout. The input is a proconio source, so solutions read it with `input!`.
//!
//! A file to paste has nothing that stands under `cfg(not(pasted))` or `cfg(player)`. The latter is
//! for the web edition's WebAssembly, which cannot unwind: see `src/site/player/host.rs`.

use proconio::source::Source;
use std::fmt::{Arguments, Display};
use std::io::{BufRead, BufReader, BufWriter, ErrorKind, Read, Stdin, Stdout, Write};
use std::panic::{self, AssertUnwindSafe};
use std::{io, mem, process};

/// Room for the largest legal input, all on one line.
const LONGEST_LINE: u64 = 200 << 20;

struct BadInput(String);

#[cfg(not(pasted))]
#[derive(Debug)]
enum Complaint {
    Malformed,
    NoAnswer,
    GaveUp,
    Warning,
}

/// Stops the solution, because the input breaks the task's format or limits. [`run`] prints the
/// answers so far, then `line N: cause`, and exits with 2.
pub fn reject(cause: impl Display) -> ! {
    #[cfg(not(pasted))]
    announce(Complaint::Malformed);
    stop(cause)
}

/// Stops as [`reject`] does, because the input is well formed but has no answer.
pub fn no_answer(cause: impl Display) -> ! {
    #[cfg(not(pasted))]
    announce(Complaint::NoAnswer);
    stop(cause)
}

/// Stops as [`reject`] does, because a legal input is too hard for this search.
pub fn give_up(cause: impl Display) -> ! {
    #[cfg(not(pasted))]
    announce(Complaint::GaveUp);
    stop(cause)
}

/// Names the kind of the complaint that follows, if the judge or the player has asked for that.
#[cfg(not(pasted))]
fn announce(kind: Complaint) {
    if std::env::var_os("ANNOUNCE_COMPLAINTS").is_some() {
        let _ = writeln!(io::stderr(), "\x01complaint\t{kind:?}");
    }
    #[cfg(player)]
    crate::announce_line();
}

fn stop(cause: impl Display) -> ! {
    #[cfg(player)]
    crate::stop(&cause);
    // Readers see only a `Source`, so they unwind to `run`, which knows the line.
    panic::resume_unwind(Box::new(BadInput(cause.to_string())))
}

/// Runs a solution on stdin and stdout.
pub fn run(solution: impl FnOnce(&mut Io)) {
    let mut io = Io {
        stdin: BufReader::with_capacity(1 << 16, io::stdin()),
        stdout: BufWriter::with_capacity(1 << 16, io::stdout()),
        text: String::new(),
        at: 0,
        line: 1,
        ended: false,
        first_case: true,
        note: String::new(),
    };
    #[cfg(player)]
    crate::unbuffer(&mut io.stdout);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| solution(&mut io)));
    written(io.stdout.flush());
    match outcome.map_err(|payload| payload.downcast::<BadInput>()) {
        Ok(()) => {
            io.text += &plain(&String::from_utf8_lossy(io.stdin.buffer()));
            if io.skip_blanks() {
                io.warn(&format!("ignoring text after the end of the input{}", io.note));
            }
        }
        Err(Ok(bad)) => {
            let _ = writeln!(io::stderr(), "line {}: {}{}", io.line, bad.0, io.note);
            process::exit(2);
        }
        Err(Err(bug)) => panic::resume_unwind(bug),
    }
}

/// The program's input and output.
pub struct Io {
    stdin: BufReader<Stdin>,
    stdout: BufWriter<Stdout>,
    /// The current line, read as far as `at`.
    text: String,
    at: usize,
    line: usize,
    ended: bool,
    first_case: bool,
    note: String,
}

impl Io {
    /// The source for `input! { from io.tokens(), … }`.
    pub fn tokens(&mut self) -> Tokens<'_> {
        Tokens(self)
    }

    /// The next token, left unread.
    pub fn peek(&mut self) -> Option<&str> {
        let end = self.token_end()?;
        Some(&self.text[self.at..end])
    }

    /// The tokens of the next line that has any, left unread. They tell judges' formats apart. Of a
    /// line with over a million, it gives only those.
    pub fn peek_line(&mut self) -> Vec<&str> {
        self.peek();
        let line = self.text[self.at..].split(['\r', '\n']).take(1);
        line.flat_map(str::split_whitespace).take(1_000_000).collect()
    }

    /// The first `count` tokens from here on that are wanted, or as many as there are. All tokens
    /// are left unread. This is for formats that differ only after their first line, and it looks
    /// no further than 200 MiB.
    pub fn peek_for(&mut self, count: usize, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let (mut found, mut passed, line) = (Vec::new(), String::new(), self.line);
        loop {
            let wanted = self.text[self.at..].split_whitespace().filter(|token| is_wanted(token));
            found.extend(wanted.take(count - found.len()).map(String::from));
            passed += &self.text[self.at..];
            if found.len() == count || self.ended || passed.len() as u64 > LONGEST_LINE {
                break;
            }
            self.line += self.text[self.at..].matches('\n').count();
            self.next_line();
        }
        (self.text, self.at, self.line) = (passed, 0, line);
        found
    }

    /// Makes any later complaint say that the input was taken to be in this judge's format.
    pub fn assume_format(&mut self, judge: &str) {
        self.note = format!(" (assuming the format of {judge})");
        #[cfg(player)]
        crate::NOTE.set(self.note.clone());
    }

    /// Whether a case follows, rather than the end of input or the tokens of `closing`, which it
    /// consumes. An empty input has one case, so that reading it reports what is missing.
    pub fn more_cases(&mut self, closing: &[&str]) -> bool {
        let first_case = mem::replace(&mut self.first_case, false);
        match self.peek() {
            None => return first_case,
            token if token != closing.first().copied() => return true,
            _ => {}
        }
        for &wanted in closing {
            if let Some(token) = self.tokens().next_token().filter(|&token| token != wanted) {
                let closing = closing.join(" ");
                reject(format!("expected the closing `{closing}`, found `{token:.40}`"));
            }
        }
        false
    }

    /// Makes `write!(io, …)` and `writeln!(io, …)` work, with no `Result` to handle.
    pub fn write_fmt(&mut self, text: Arguments) {
        written(self.stdout.write_fmt(text));
    }

    /// Prints a line of numbers with spaces between, in less time than `write!` takes.
    pub fn write_numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        fn push_digits(line: &mut Vec<u8>, number: u32) {
            if number >= 10 {
                push_digits(line, number / 10);
            }
            line.push(b'0' + (number % 10) as u8);
        }
        let mut line = Vec::new();
        for number in numbers {
            push_digits(&mut line, number);
            line.push(b' ');
        }
        line.pop();
        line.push(b'\n');
        written(self.stdout.write_all(&line));
    }

    /// Prints `line N: warning: message` on stderr.
    pub fn warn(&self, message: &str) {
        #[cfg(not(pasted))]
        announce(Complaint::Warning);
        let _ = writeln!(io::stderr(), "line {}: warning: {message}", self.line);
    }

    /// Moves to the next token, and returns where it ends in `text`.
    #[inline]
    fn token_end(&mut self) -> Option<usize> {
        while !self.skip_blanks() {
            if self.ended {
                return None;
            }
            self.next_line();
        }
        let (bytes, mut end) = (self.text.as_bytes(), self.at + 1);
        while end < bytes.len() && bytes[end] > b' ' {
            end += 1;
        }
        Some(end)
    }

    /// Moves to the next token in `text`, if there is one.
    #[inline]
    fn skip_blanks(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        while let Some(&byte) = bytes.get(self.at) {
            if byte > b' ' {
                return true;
            }
            self.at += 1;
            if byte != b' ' && (byte, bytes.get(self.at)) != (b'\r', Some(&b'\n')) {
                self.line += 1;
                #[cfg(player)]
                crate::LINE.set(self.line);
            }
        }
        false
    }

    fn next_line(&mut self) {
        // Reading may now wait for someone to type, so the answers go out first.
        if !self.stdin.buffer().contains(&b'\n') {
            written(self.stdout.flush());
        }
        self.text.clear();
        self.at = 0;
        match self.stdin.by_ref().take(LONGEST_LINE).read_line(&mut self.text) {
            Ok(size) if size as u64 == LONGEST_LINE => reject("the line is over 200 MiB long"),
            Ok(_) => self.ended = !self.text.ends_with('\n'),
            Err(error) => reject(format!("{error}; save the input as a UTF-8 text file")),
        }
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\r' | b'\n');
        if !self.text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            self.text = plain(&self.text);
        }
    }
}

/// `text` with plain spaces for the invisible marks that editors and web pages add.
fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\r' => c,
        _ if c.is_whitespace() || "\u{1a}\u{200b}\u{feff}".contains(c) => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(plain).collect()
}

#[inline]
fn written(result: io::Result<()>) {
    match result {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            let _ = writeln!(io::stderr(), "cannot write the output: {error}");
            process::exit(1);
        }
    }
}

/// The input as a proconio source.
pub struct Tokens<'a>(&'a mut Io);

impl Source<BufReader<Stdin>> for Tokens<'_> {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        let end = self.0.token_end()?;
        let start = mem::replace(&mut self.0.at, end);
        Some(&self.0.text[start..end])
    }

    fn is_empty(&mut self) -> bool {
        self.0.peek().is_none()
    }
}
