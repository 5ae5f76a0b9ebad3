// Pieces and attack matrices as users write them.
#include <fmt/format.h>

#include <algorithm>

#include "core/game/rules.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr std::string_view riderSuffix = "rider";

Movement readLeap(std::string_view text, std::size_t separator) {
    const std::optional<std::int64_t> x = toInteger(text.substr(0, separator));
    const std::optional<std::int64_t> y = toInteger(text.substr(separator + 1));
    const bool symmetric = text[separator] == ':';
    if (!x || !y || (symmetric && (*x < 0 || *y < 0))) {
        throw UsageError(
            fmt::format("{} is not a piece; write a leaper like 3:2 and one offset like 1/-2", inQuotes(text)));
    }
    const Movement movement{.leap = {*x, *y}, .symmetric = symmetric};
    checkMovement(movement);
    return movement;
}

std::vector<Movement> lookUp(std::string_view name) {
    std::vector<std::string> known;
    for (const NamedPiece& named : namedPieces()) {
        for (const std::string& alias : split(named.names, ',')) {
            known.push_back(alias);
            if (alias != name) continue;
            std::vector<Movement> movements = piece(named.definition).movements;
            for (Movement& movement : movements) movement.pawn = name.starts_with("pawn");
            return movements;
        }
    }
    const std::string hint = suggestion(name, known);
    throw UsageError(fmt::format("unknown piece {}{}", inQuotes(name),
                                 hint.empty() ? "; 'whorl list pieces' shows the names" : hint));
}

std::vector<Movement> readPart(std::string_view text) {
    const bool rides = text.ends_with(riderSuffix) && text != riderSuffix && text != "nightrider";
    if (rides) text.remove_suffix(riderSuffix.size());
    if (rides && text.ends_with('-')) text.remove_suffix(1);
    const std::size_t separator = text.find_first_of(":/");
    std::vector<Movement> movements =
        separator == std::string_view::npos ? lookUp(text) : std::vector{readLeap(text, separator)};
    for (Movement& movement : movements) movement.rides = movement.rides || rides;
    return movements;
}

}  // namespace

Piece piece(std::string_view text) {
    Piece result{.name = folded(text), .movements = {}};
    std::erase(result.name, ' ');
    for (const std::string& part : split(result.name, '+')) {
        if (part.empty()) throw UsageError(fmt::format("a piece is missing in {}", inQuotes(text)));
        const std::vector<Movement> movements = readPart(part);
        result.movements.insert(result.movements.end(), movements.begin(), movements.end());
    }
    return result;
}

std::vector<Piece> pieces(std::string_view text) {
    std::string list = joined(words(text), " ");
    for (const std::string_view spaced : {" +", "+ ", " :", ": ", " /", "/ "})
        list = replaced(std::move(list), spaced, trimmed(spaced));
    std::vector<Piece> found;
    for (const std::string& item : listItems(list, piece)) found.push_back(piece(item));
    return found;
}

AttackMatrix attackMatrix(std::string_view text) {
    AttackMatrix matrix;
    // A lone row has a lone digit, so without commas any spaces part the rows.
    const bool spaced = text.find(',') == std::string_view::npos && words(text).size() > 1;
    for (const std::string& row : spaced ? words(text) : split(text, ',')) {
        matrix.emplace_back();
        for (const char entry : row) {
            if (entry == ' ') continue;
            if (entry != '0' && entry != '1') {
                throw UsageError(
                    fmt::format("{} is not an attack matrix; write rows of 0 and 1, like 011,001,100", inQuotes(text)));
            }
            matrix.back().push_back(entry == '1');
        }
    }
    return matrix;
}

}  // namespace whorl
