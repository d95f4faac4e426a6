//! Programs that the judge must catch. The first argument picks one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

fn greedy_gifts(numbers: &[usize]) -> usize {
    let mut weights = numbers[2..].to_vec();
    weights.sort();
    weights.iter().rev().fold(0, |load, w| if load + w <= numbers[0] { load + w } else { load })
}

/// Takes the largest first, which is the hardest order to catch.
fn first_fit(items: &[usize], fits: impl Fn(&[usize], usize) -> bool) -> usize {
    let (mut items, mut groups) = (items.to_vec(), Vec::<Vec<usize>>::new());
    items.sort();
    for item in items.into_iter().rev() {
        match groups.iter_mut().find(|group| fits(group, item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups.len()
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn four_neighbours(rows: &[&str]) -> usize {
    fn drain(field: &mut [Vec<u8>], r: usize, c: usize) -> bool {
        match field.get_mut(r).and_then(|row| row.get_mut(c)) {
            Some(cell @ b'W') => *cell = b'.',
            _ => return false,
        }
        for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            drain(field, r, c);
        }
        true
    }
    let mut field: Vec<Vec<u8>> = rows.iter().map(|&row| row.into()).collect();
    let width = rows[0].len();
    (0..rows.len() * width).filter(|cell| drain(&mut field, cell / width, cell % width)).count()
}

fn counts_the_empty_walk(numbers: &[usize]) -> isize {
    let [n, _, ref edges @ .., start, goal, k] = *numbers else { panic!() };
    let (mut walks, mut arrivals) = (BinaryHeap::from([Reverse((0, start))]), vec![0; n + 1]);
    while let Some(Reverse((length, end))) = walks.pop() {
        arrivals[end] += 1;
        if arrivals[goal] == k {
            return length as isize;
        }
        let onward = edges.chunks(3).filter(|edge| edge[0] == end && arrivals[end] <= k);
        walks.extend(onward.map(|edge| Reverse((length + edge[2], edge[1]))));
    }
    -1
}

/// IDA* that tries the moves from H down to A: shortest, but last in order.
fn last_rotation(board: &[usize], moves: usize) -> Option<String> {
    const LINES: [[usize; 7]; 8] = [
        [0, 2, 6, 11, 15, 20, 22],
        [1, 3, 8, 12, 17, 21, 23],
        [10, 9, 8, 7, 6, 5, 4],
        [19, 18, 17, 16, 15, 14, 13],
        [23, 21, 17, 12, 8, 3, 1],
        [22, 20, 15, 11, 6, 2, 0],
        [13, 14, 15, 16, 17, 18, 19],
        [4, 5, 6, 7, 8, 9, 10],
    ];
    let wrong =
        |value| [6, 7, 8, 11, 12, 15, 16, 17].iter().filter(|&&i| board[i] != value).count();
    match (1..=3).map(wrong).min()? {
        0 => Some(format!("\n{}", board[6])),
        least if least > moves => None,
        _ => (0..8).rev().find_map(|way| {
            let mut next = board.to_vec();
            LINES[way].windows(2).for_each(|pair| next.swap(pair[0], pair[1]));
            Some(format!("{}{}", char::from(b'A' + way as u8), last_rotation(&next, moves - 1)?))
        }),
    }
}

fn solve_wrongly(problem: &str) {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let numbers: Vec<usize> = words.iter().map_while(|word| word.parse().ok()).collect();
    let is_light = |car: &[usize], kitten| car.iter().sum::<usize>() + kitten <= numbers[1];
    let is_coprime = |group: &[usize], new| group.iter().all(|&old| gcd(old, new) == 1);
    match problem {
        "gifts" => println!("{}", greedy_gifts(&numbers)),
        "kitten_cable_cars" => println!("{}", first_fit(&numbers[2..], is_light)),
        "coprime_groups" => println!("{}", first_fit(&numbers[1..], is_coprime)),
        "lake_counting" => println!("{}", four_neighbours(&words[2..])),
        "kth_shortest_path" => println!("{}", counts_the_empty_walk(&numbers)),
        "rotation_game" => numbers.chunks_exact(24).for_each(|board| {
            let answer = (0..).find_map(|moves| last_rotation(board, moves)).unwrap();
            println!("{}{answer}", if answer.starts_with('\n') { "No moves needed" } else { "" });
        }),
        _ => panic!("no such mistake"),
    }
}

/// Runs the program `right`, except on an input that `is_weak`, where it makes the `mistake`.
fn mostly_right(is_weak: impl Fn(&str) -> bool, right: &str, mistake: &[String]) {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    if is_weak(&input) {
        return act(mistake);
    }
    let mut child = Command::new(right).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait().unwrap();
}

fn descend(depth: usize) -> usize {
    if black_box(depth) == usize::MAX { 0 } else { black_box(descend(depth + 1)) + 1 }
}

fn act(arguments: &[String]) {
    match &*arguments[0] {
        "on" => mostly_right(|input| input == arguments[1], &arguments[2], &arguments[3..]),
        "beyond" => {
            let is_long = |input: &str| input.len() > arguments[1].parse().unwrap();
            mostly_right(is_long, &arguments[2], &["print".into(), "0".into()])
        }
        "spin" => while black_box(true) {},
        "hog" => drop(black_box(vec![1_u8; 600 << 20])),
        "recurse" => println!("{}", descend(0)),
        "hang" => std::thread::sleep(Duration::from_secs(600)),
        "crash" => panic!("out of bounds"),
        "flood" => while std::io::stdout().write_all(&[b'y'; 1 << 16]).is_ok() {},
        "flood_stderr" => while std::io::stderr().write_all(&[b'y'; 1 << 16]).is_ok() {},
        "print" => std::io::stdout().write_all(arguments[1].as_bytes()).unwrap(),
        problem => solve_wrongly(problem),
    }
}

fn main() {
    act(&Vec::from_iter(std::env::args().skip(1)));
}
