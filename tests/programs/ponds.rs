//! Right for `lake_counting` on a field whose sides are at most `SIDE`.

const SIDE: usize = 1000;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut water = vec![[false; SIDE + 2]; SIDE + 2];
    for (row, marks) in input.split_whitespace().skip(2).enumerate() {
        for (column, mark) in marks.bytes().enumerate() {
            water[row + 1][column + 1] = mark == b'W';
        }
    }
    let mut ponds = 0_u32;
    for (row, column) in (1..=SIDE).flat_map(|row| (1..=SIDE).map(move |column| (row, column))) {
        if !water[row][column] {
            continue;
        }
        ponds += 1;
        let mut stack = vec![(row, column)];
        while let Some((row, column)) = stack.pop() {
            let around = (0..9).map(|way| (row + way / 3 - 1, column + way % 3 - 1));
            stack.extend(around.filter(|&(row, column)| std::mem::take(&mut water[row][column])));
        }
    }
    println!("{ponds}");
}
