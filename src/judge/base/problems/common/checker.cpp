#include "../common/checker.h"

// For a problem with one right answer: the same lines, or the same words within a tolerance.

// A finite number as a program prints one, so neither `nan` nor `+02`, or else NAN.
double real_number(const string &word) {
    const char *digits = word.c_str() + (word[0] == '-');
    auto is_digit = [](char mark) { return mark >= '0' && mark <= '9'; };
    if (!is_digit(digits[0]) || (digits[0] == '0' && is_digit(digits[1]))) return NAN;
    if (word.find_first_not_of("0123456789.eE+-") != string::npos) return NAN;
    char *end;
    double value = strtod(word.c_str(), &end);
    return *end == 0 && isfinite(value) ? value : NAN;
}

void check(istream &, istream &answer, istream &output) {
    for (string expected, found; next_lines(answer, expected, output, found);) {
        if (found == expected) continue;
        require(TOLERANCE >= 0, "it differs from the answer");
        istringstream expected_words(expected), found_words(found);
        while (expected_words >> expected) {
            require(bool(found_words >> found), "too few words");
            double a = real_number(expected), b = real_number(found);
            bool is_near = fabs(a - b) <= TOLERANCE * fmax(fabs(a), 1);
            require(found == expected || is_near, "a word differs from the answer");
        }
        require(!(found_words >> found), "too many words");
    }
}
