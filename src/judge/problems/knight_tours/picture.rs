//! The board, with one of the tours.

use super::*;

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let answer = number_of(sheet.answer(1))?;
    sheet.skip_count()?;
    let [rows, columns, start] = sheet.read(|input| read(input, 64))?;
    let squares = Table::new(rows, columns, || 0);
    let open = |square: usize, visited: u64| {
        squares.neighbours(square, KNIGHT).filter(move |next| visited >> next & 1 == 0)
    };
    // Warnsdorff's order: first the square with the fewest ways on.
    let jumps = |&(square, visited): &(usize, u64)| {
        let nexts = open(square, visited).sorted_by_key(|&next| open(next, visited).count());
        nexts.map(|next| (next, visited | 1 << next)).collect()
    };
    let is_tour = |state: &(usize, u64)| state.1.count_ones() as usize == rows * columns;
    let search = |budget: &mut Budget| budget.any_route((start, 1 << start), is_tour, jumps);
    let style = |square: usize| black_on([230, 180][(square / columns + square % columns) % 2]);
    let mut cells = (0..rows * columns).map(|square| Cell::new(style(square), '·')).collect_vec();
    let caption = if answer == 0 {
        sheet.budget.finds_nothing(search)?;
        "No knight that starts on [1] can visit every square exactly once."
    } else {
        for ((square, _), number) in search(&mut sheet.budget)?.ok_or(Untrue)?.into_iter().zip(1..)
        {
            cells[square] = Cell::new(style(square), number);
        }
        "This is one tour: from [1], the knight visits the squares in this order."
    };
    cells[start] = Cell::marked(GREEN, 1);
    picture(
        counted(answer, "tour"),
        Grid::new(columns, cells).with(Border::Rulers).drawn(sheet.width),
        caption,
    )
}
