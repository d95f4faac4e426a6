//! Chooses between two searches, in each place where an `if` can stand.

use classic_search::flags;

struct Task {
    size: u32,
    hint: u32,
}

fn slow(task: &Task) -> u32 {
    (0..task.size).sum()
}

// Goes with the fast search.
fn fast(task: &Task) -> u32 {
    task.size * task.hint
}

fn main() {
    let task = Task { size: 3, hint: 1 };
    let answer = if flags::classic() { slow(&task) } else { fast(&task) };
    if flags::classic() {
        println!("only");
    }
    if !flags::classic() {
        // Stays with its branch.
        println!(
            "a literal
            on two lines"
        );
    } else {
        println!("classic");
    }
    if flags::classic() {
        let answer = 1;
        println!("{answer}");
    } else {
        let answer = 2;
        println!("{answer}");
    }
    let product = 2 * if flags::classic() { 1 + 1 } else { 2 + 2 };
    println!("{product} {} {answer}", if flags::classic() { 6 } else { 7 });
}
