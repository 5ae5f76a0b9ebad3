// What the cells of a diagram say.
#include <fmt/format.h>

#include "print/diagram/plan.hpp"
#include "whorl/error.hpp"

namespace whorl {

Labels labelsFor(const IndexScheme& scheme, std::optional<Labels> wanted) {
    if (wanted == Labels::turn && !scheme.hasPlayers())
        throw UsageError("the mex rule has no turns to label the cells with");
    if (wanted == Labels::value && scheme.hasPlayers())
        throw UsageError("only the mex rule has values to label the cells with");
    return wanted.value_or(!scheme.hasPlayers()                     ? Labels::value
                           : scheme.kind == IndexScheme::Kind::lead ? Labels::turn
                                                                    : Labels::number);
}

std::string labelOf(Labels labels, const Board& board, Point point, int index, const Annotations& notes) {
    switch (labels) {
        case Labels::number: return std::to_string(board.cellAt(point) + notes.firstNumber);
        case Labels::value: return std::to_string(index);
        case Labels::coordinates: return fmt::format("{},{}", point.x, point.y);
        case Labels::turn:
            return index == 0 ? "" : std::to_string(notes.turns[notes.placeOf(board.column(point), point.y)]);
        default: return {};
    }
}

std::vector<std::string> linesOf(const std::string& label) {
    constexpr std::size_t longestInOneLine = 10;
    constexpr std::size_t digitsPerLine = 6;
    if (label.size() <= longestInOneLine) return {label};
    if (const std::size_t comma = label.find(','); comma != std::string::npos)
        return {label.substr(0, comma + 1), label.substr(comma + 1)};
    std::vector<std::string> lines{label.substr(0, (label.size() - 2) % digitsPerLine + 2)};
    for (std::size_t at = lines[0].size(); at < label.size(); at += digitsPerLine)
        lines.push_back(label.substr(at, digitsPerLine));
    return lines;
}

double widthOfLabel(const std::string& label, const Font& font) {
    const std::vector<std::string> lines = linesOf(label);
    double widest = 0;
    for (const std::string& line : lines) widest = std::max(widest, font.width(line, 1));
    return lines.size() > 1 ? 1.12 * widest : widest;  // a circle is narrower above and below its middle
}

}  // namespace whorl
