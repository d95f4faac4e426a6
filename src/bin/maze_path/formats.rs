//! Tells the judges' formats apart by their first line.
//!
//! | First line | Judge | A cell is printed as |
//! |---|---|---|
//! | `n` | AcWing | `r c` |
//! | `rows columns` | Nowcoder | `(r,c)` |
//! | The first row of a 5×5 maze | POJ, OpenJudge, YBT | `(r, c)` |

use classic_search::grid::{Grid, side, spaced_marks};
use classic_search::io::Io;
use proconio::input;

/// Returns the maze, its exit, and what is printed before, inside and after a cell.
pub fn read_maze(io: &mut Io) -> (Grid<u8>, usize, [&'static str; 3]) {
    let (rows, columns, style) = match io.peek_line()[..] {
        ["0", ..] | ["1", _, _, _, _] => {
            io.assume_format("POJ 3984");
            (5, 5, ["(", ", ", ")"])
        }
        [_, columns] if columns != "0" => {
            io.assume_format("Nowcoder HJ43");
            input! {
                from io.tokens(),
                rows: with side("a row count"),
                columns: with side("a column count"),
            }
            (rows, columns, ["(", ",", ")"])
        }
        _ => {
            io.assume_format("AcWing");
            input! { from io.tokens(), n: with side("a side") }
            (n, n, ["", " ", ""])
        }
    };
    input! { from io.tokens(), maze: with spaced_marks(rows, columns, "01") }
    let exit = maze.cell(rows - 1, columns - 1);
    (maze, exit, style)
}
