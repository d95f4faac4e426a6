//! Prints what each form of `input!` reads, for the stand-in and the real crate to be compared.

use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::source::{auto::AutoSource, line::LineSource, once::OnceSource};
use proconio::{input, input_interactive, input_once, is_stdin_empty, read_value};
use std::panic::catch_unwind;

#[allow(deprecated)]
fn main() {
    input! { n: usize, mut a: [i64; n], s: Chars, t: Bytes }
    a.push(0);
    println!("{:?}", (n, a, s, t));
    input! {
        edges: [(Usize1, proconio::marker::Usize1, i32); n],
        counted: [u8],
        table: [[u32; n]; n + 1 - 1],
        rows: [proconio::marker::Chars; n],
        (letter, real): (char, f64),
    }
    input_interactive! {
        below: Isize1,
        _: String,
        word: std::string::String,
    }
    println!("{:?}", (edges, counted, table, rows, letter, real, below, word));
    println!("{:?} {}", read_value!((u8, [u8; 2])), is_stdin_empty());
    println!("{:?} {}", read_value!(u128), is_stdin_empty());

    let mut source = OnceSource::from("1 2\n3");
    input! { from &mut source, first: u8 }
    input! { from source, rest: [u8; 2] }
    input! { from AutoSource::from(" 4"), auto: u8, }
    let line = read_value!(from LineSource::new(&b"5"[..]), Usize1);
    println!("{:?}", (first, rest, auto, line));

    input! {
        from OnceSource::from("1\u{3000}2 3 4  2 1 5 0"),
        mixed: (proconio::marker::Usize1, [std::num::NonZeroU8; 2], (u8,)),
        ragged: [[u8]],
    }
    println!("{:?}", (mixed, ragged));

    let (mut by_line, mut whole) = (&b"\n1 2\n3\n"[..], &b"\n1 2\n3\n"[..]);
    input! { from LineSource::new(&mut by_line), _: u8 }
    input! { from OnceSource::new(&mut whole), _: u8 }
    println!("unread: {:?}", (by_line, whole));

    let panics = [
        catch_unwind(|| read_value!(from OnceSource::from(" "), usize)),
        catch_unwind(|| read_value!(from OnceSource::from("-1"), usize)),
        catch_unwind(|| read_value!(from OnceSource::from("0"), Usize1)),
        catch_unwind(|| {
            input_once! { nothing: [u8; 0] }
            nothing.len()
        }),
    ];
    println!("{:?}", panics.map(|result| result.is_err()));
}
