//! The board after each move.

use super::*;

/// For moves A to H: which of `LINES` moves, and which way.
const MOVES: [(usize, char); 8] =
    [(0, '↑'), (1, '↑'), (2, '→'), (3, '→'), (1, '↓'), (0, '↓'), (3, '←'), (2, '←')];

fn drawn(values: [Placement; 3], marked: &[usize]) -> Lines {
    let mut cells = 0..;
    let places = (0..7).cartesian_product(0..7).map(|place| {
        let on_a_line = matches!(place, (2 | 4, _) | (_, 2 | 4));
        let Some(cell) = on_a_line.then(|| cells.next()).flatten() else {
            return Cell::new(PLAIN, ' ');
        };
        let value = values.iter().take_while(|&cells| cells >> cell & 1 == 0).count();
        match marked.contains(&cell) {
            true => Cell::marked(tint(value).bold(), value + 1),
            false => Cell::new(tint(value), value + 1),
        }
    });
    grid(7, places, usize::MAX)
}

pub fn draw(sheet: &mut Sheet) -> Drawn {
    let (route, value) = sheet.answer(2).lines().map(str::trim).collect_tuple().ok_or(Untrue)?;
    let mut values = sheet.read(read)?;
    let mut boards = vec![(plain(AT_START), drawn(values, &[]))];
    for (letter, number) in route.trim_start_matches("No moves needed").chars().zip(1..) {
        let way = "ABCDEFGH".find(letter).ok_or(Untrue)?;
        let (line, arrow) = MOVES[way];
        values = values.map(|cells| moves(cells)[way]);
        boards.push((format!("{number}. {letter} {arrow}"), drawn(values, &LINES[line])));
    }
    let gathered = values.get(number_of(value)?.wrapping_sub(1)).ok_or(Untrue)?;
    confirm(CENTRE.iter().all(|cell| gathered >> cell & 1 == 1))?;
    let caption = Words(
        "A move shifts the line in [ ] by one place, and its end cell wraps round. On the last \
         board, the eight cells round the hole are equal.",
        "每次操作把 [ ] 标出的一行或一列移动一格，移出去的数补到另一端。最后，中央的八个格子相同。",
    );
    let headline = tr!("{route}, with {value} in the centre", "{route}，中央是 {value}");
    picture(headline, strip(boards, sheet.width), caption)
}
