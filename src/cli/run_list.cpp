#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "game/piece_names.hpp"
#include "support/text.hpp"

namespace whorl::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string listPieces() {
    Rows rows{{"Names", "Attacks as"}};
    for (const NamedPiece& named : namedPieces())
        rows.push_back({std::string(named.names), std::string(named.definition)});
    return table(rows) +
           "\nm:n leaps m one way and n the other. m:n-rider repeats the leap and is never blocked.\n"
           "x/y is one offset. Join any of these with +, as in knight+wazir.\n";
}

bool isNumber(const std::string& text) {
    return !text.empty() && text.find_first_not_of("0123456789,.%") == std::string::npos;
}

}  // namespace

std::string table(const Rows& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += isNumber(rows.at(1)[i]) ? fmt::format("{:>{}}  ", row[i], widths[i])
                                            : fmt::format("{:<{}}  ", row[i], widths[i]);
        }
        text.resize(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

void runList(const Request& request) {
    constexpr std::array lists{listPieces};
    print(lists.at(choose("list", request.value("what"), {"pieces"}))());
}

}  // namespace whorl::cli
