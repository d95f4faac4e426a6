#include "../common/checker.h"

// Replays the moves. Only the main format asks for the fewest.

void check(istream &input, istream &answer, istream &output) {
    for (string board(9, ' '), expected, found; next_lines(answer, expected, output, found);) {
        for (char &tile : board) input >> tile;
        if (!input) return require(found.empty(), "expected the end of the output");
        found = unindented(found);
        if (expected == "unsolvable" || found == "unsolvable") {
            require(found == expected, "wrong about whether the board can be solved");
            continue;
        }
        int gap = board.find('x');
        for (char move : found) {
            int cell = -1;
            if (move == 'u') cell = gap - 3;
            if (move == 'd') cell = gap + 3;
            if (move == 'l' && gap % 3 > 0) cell = gap - 1;
            if (move == 'r' && gap % 3 < 2) cell = gap + 1;
            require(cell >= 0 && cell < 9, "a move cannot be made");
            swap(board[gap], board[cell]);
            gap = cell;
        }
        require(board == "12345678x", "the moves do not solve the board");
        require(string(FORMAT) != "" || found.size() == expected.size(), "fewer moves are enough");
    }
}
