//! What contestants' templates hold, in the ways that they spell it.

#![allow(dead_code, unused_imports)]

#[macro_use]
extern crate proconio;
extern crate itertools as tools;

use proconio::{derive_readable as readable, fastout, marker::*, *};
use tools::{Itertools, izip};

mod roads {
    use super::readable;
    use proconio::marker::Usize1;

    #[readable]
    #[derive(Debug)]
    pub struct Road {
        from: Usize1,
        pub to: Usize1,
        toll: u32,
    }

    #[proconio::derive_readable]
    #[derive(Clone, Copy, Debug)]
    pub struct Pair(u8, proconio::marker::Isize1);

    pub fn describe() -> String {
        input_once! { roads: [Road] }
        let pair = read_value_once!(Pair);
        format!("{:?} {}", pair, tools::join(roads.iter().map(|road| format!("{:?}", road)), ";"))
    }
}

fn never_called(values: &[u8]) -> usize {
    values.iter().unique().count()
}

struct Countdown(u8);

impl Countdown {
    #[cfg_attr(not(debug_assertions), proconio::fastout)]
    fn run(&self) -> Option<u8> {
        let mut left = self.0;
        loop {
            print!("{} ", left);
            left = left.checked_sub(1)?;
        }
    }
}

fn unbuffered(line: usize) {
    println!("unbuffered {}", line);
}

#[fastout]
fn main() {
    input_once! { lines: usize }
    println!("{} {:?}", roads::describe(), Countdown(2).run());
    println!();
    for line in 0.. {
        if line == lines {
            print!("{}", unsafe { [7, 8].get_unchecked(1) });
            return;
        }
        println!("buffered {line}");
        unbuffered(line);
    }
}
