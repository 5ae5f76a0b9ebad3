#pragma once

#include <map>

#include "core/support/text.hpp"
#include "helpers/sandbox.hpp"

namespace helpers {

/// The words of each line of a file of OEIS data, by A-number.
inline std::map<std::string, std::vector<std::string>> published(const std::string& name) {
    std::map<std::string, std::vector<std::string>> lines;
    for (const std::string& line : whorl::split(contentsOf(sourceFile("tests/analysis/" + name)), '\n')) {
        if (line.starts_with('A')) lines[line.substr(0, 7)] = whorl::split(line, ' ');
    }
    return lines;
}

inline std::vector<std::int64_t> publishedTerms(const std::string& aNumber) {
    std::vector<std::int64_t> terms;
    for (const std::string& term : whorl::split(published("oeis-terms.txt").at(aNumber).at(2), ','))
        terms.push_back(whorl::toInteger(term).value_or(-1));
    return terms;
}

}  // namespace helpers
