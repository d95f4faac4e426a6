// What the checkers share. They are C++11, and serve two conventions:
//
//   testlib  checker INPUT OUTPUT ANSWER             stderr begins with `ok` or `wrong answer`
//   ICPC     checker INPUT ANSWER FOLDER < OUTPUT    exits with 42 or 43
//
// FORMAT and TOLERANCE are the problem's. `cargo judge export` writes them above this.

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// Reads as many lines of the output as the answer has, and calls `require` on them.
void check(istream &input, istream &answer, istream &output);

const char *const BLANKS = " \t\n\v\f\r";

// Open only under ICPC's convention, whose third argument is a folder.
ofstream feedback;
int line_number = 0;

[[noreturn]] void finish(bool is_right, const string &why) {
    bool is_icpc = feedback.is_open();
    (is_icpc ? feedback : cerr) << (is_right ? "ok " : "wrong answer ") << why << endl;
    exit(is_icpc ? (is_right ? 42 : 43) : (is_right ? 0 : 1));
}

void require(bool holds, const char *fault) {
    if (!holds) finish(false, "line " + to_string(line_number) + ": " + fault);
}

// The next line of both, without the blanks at its end. Past the end of the output it is empty.
bool next_lines(istream &answer, string &expected, istream &output, string &found) {
    if (!getline(answer, expected)) return false;
    if (!getline(output, found)) found.clear();
    for (string *line : {&expected, &found}) line->erase(line->find_last_not_of(BLANKS) + 1);
    line_number++;
    return true;
}

string unindented(string line) { return line.erase(0, line.find_first_not_of(BLANKS)); }

// The number that a judge would print as `word`, so not `+2` or `02`, or else -1.
int number(const string &word) {
    int value = word.size() <= 9 ? atoi(word.c_str()) : -1;
    return value >= 0 && to_string(value) == word ? value : -1;
}

int main(int count, char **arguments) {
    if (count < 4) {
        cerr << "FAIL expected three arguments" << endl;
        return 3;
    }
    ios::sync_with_stdio(false);
    feedback.open(string(arguments[3]) + "/judgemessage.txt");
    bool is_icpc = feedback.is_open();
    ifstream input(arguments[1]), answer(arguments[is_icpc ? 2 : 3]), file;
    if (!input || !answer) {
        cerr << "FAIL cannot read the input or the answer" << endl;
        return 3;
    }
    if (!is_icpc) file.open(arguments[2]);
    istream &output = is_icpc ? cin : file;
    check(input, answer, output);
    char extra;
    line_number++;
    require(!(output >> extra), "expected the end of the output");
    finish(true, "the output is right");
}
