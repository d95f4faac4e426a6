#include "../common/checker.h"

// Takes any grids that keep the rules and the clues, and are laid out as the answer's are.

// With every digit made alike, a right line is the expected one, whatever the format.
string shape(string line) {
    for (char &mark : line)
        if (mark >= '1' && mark <= '9') mark = '1';
    return unindented(line);
}

void check(istream &input, istream &answer, istream &output) {
    int puzzles, cell = 0;
    if (string(FORMAT) == "counted") input >> puzzles;
    set<pair<int, char>> used;
    for (string expected, found; next_lines(answer, expected, output, found);) {
        require(shape(found) == shape(expected), "expected digits from 1 to 9, as in the sample");
        istringstream digits(found);
        for (char digit, clue; digits >> digit && input >> clue; cell = (cell + 1) % 81) {
            if (cell == 0) used.clear();
            require(clue == '.' || clue == '0' || clue == digit, "a clue changed");
            for (int unit : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3})
                require(used.emplace(unit, digit).second, "a row, column or box repeats a digit");
        }
    }
}
