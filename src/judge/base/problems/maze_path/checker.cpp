#include "../common/checker.h"

// Walks the route, which must have as many cells as the answer's.

void check(istream &input, istream &answer, istream &output) {
    // What is printed before, between and after a cell's row and column.
    string format = FORMAT, before = "(", between = ", ", after = ")";
    int rows = 5, columns = 5;
    if (format == "any shape") {
        input >> rows >> columns;
        between = ",";
    } else if (format != "five by five") {
        input >> rows;
        columns = rows;
        before = after = "";
        between = " ";
    }
    vector<string> maze(rows, string(columns, '1'));
    for (string &cells : maze)
        for (char &cell : cells) input >> cell;

    int last_row = -1, last_column = -1;
    for (string expected, found; next_lines(answer, expected, output, found);) {
        int row = -1, column = -1;
        size_t middle = found.find(between);
        if (middle != string::npos && middle >= before.size()) {
            string rest = found.substr(middle + between.size());
            row = number(found.substr(before.size(), middle - before.size()));
            column = number(rest.substr(0, rest.size() - after.size()));
        }
        string cell = before + to_string(row) + between + to_string(column) + after;
        require(row >= 0 && column >= 0 && found == cell, "expected a cell");
        require(row < rows && column < columns && maze[row][column] == '0', "not an open cell");
        if (last_row < 0) {
            require(row + column == 0, "not the top-left cell");
        } else {
            int step = abs(row - last_row) + abs(column - last_column);
            require(step == 1, "not beside the cell before it");
        }
        last_row = row;
        last_column = column;
    }
    bool is_out = last_row == rows - 1 && last_column == columns - 1;
    require(is_out, "a shortest route is at the bottom-right cell by now");
}
