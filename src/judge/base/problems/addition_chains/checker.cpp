#include "../common/checker.h"

// Takes any chain that keeps the rules and is as short as the answer's.

void check(istream &input, istream &answer, istream &output) {
    int n;
    string expected, found, word;
    while (input >> n && n > 0 && next_lines(answer, expected, output, found)) {
        set<int> chain;
        int last = 0;
        for (istringstream words(found); words >> word;) {
            int term = number(word);
            require(term > last && term <= n, "expected rising terms from 1 to n");
            bool is_sum = term == 1;
            for (int earlier : chain) is_sum = is_sum || chain.count(term - earlier);
            require(is_sum, "a term is no sum of earlier terms");
            chain.insert(last = term);
        }
        require(last == n, "the chain does not end at n");
        size_t best = 0;
        for (istringstream words(expected); words >> word;) best++;
        require(chain.size() == best, "the chain is not the shortest");
    }
}
