#include "query/options/option_values.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "query/options/option_values.hpp"
#include "text/lengths.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

struct NamedSheet {
    const char* name;
    Sheet millimetres;
};

constexpr std::array namedSheets = std::to_array<NamedSheet>({{"a0", {841, 1189}},
                                                              {"a1", {594, 841}},
                                                              {"a2", {420, 594}},
                                                              {"a3", {297, 420}},
                                                              {"a4", {210, 297}},
                                                              {"a5", {148, 210}},
                                                              {"a6", {105, 148}},
                                                              {"letter", {215.9, 279.4}},
                                                              {"legal", {215.9, 355.6}},
                                                              {"tabloid", {279.4, 431.8}}});

std::string_view beforeColon(std::string_view text) { return text.substr(0, text.find(':')); }

std::string afterColon(std::string_view text) {
    return std::string(trimmed(text.substr(std::min(beforeColon(text).size() + 1, text.size()))));
}

std::vector<Point> pointsIn(std::string_view text, std::size_t count, std::string_view form) {
    const std::vector<std::string> numbers = split(beforeColon(text), ',');
    if (numbers.size() != 2 * count) throw UsageError(fmt::format("{} is not {}", inQuotes(text), form));
    std::vector<Point> points;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        points.push_back(std::get<Point>(parsePlace(fmt::format("{},{}", numbers[i], numbers[i + 1]))));
    return points;
}

}  // namespace

Mark parseMark(std::string_view text) { return {parsePlace(beforeColon(text)), afterColon(text)}; }

Arrow parseArrow(std::string_view text) {
    const std::vector<Point> ends = pointsIn(text, 2, "an arrow; write X0,Y0,X1,Y1 or X0,Y0,X1,Y1:text");
    return {ends[0], ends[1], afterColon(text)};
}

PlaceLabel parsePlaceLabel(std::string_view text) {
    PlaceLabel label{pointsIn(text, 1, "a label; write X,Y:text").front(), afterColon(text)};
    if (label.text.empty()) throw UsageError(fmt::format("{} has no text; write X,Y:text", inQuotes(text)));
    return label;
}

Colour parseVisibleColour(std::string_view text) {
    const Colour read = colour(text);
    if (read.alpha == 0) throw UsageError(fmt::format("{} would not show; give a colour", inQuotes(text)));
    return read;
}

Sheet parseSheet(std::string_view text) {
    const std::string size = folded(text);
    const std::size_t end = std::min(size.find_first_of(" -,"), size.size());
    const std::string way = folded(size.substr(std::min(end + 1, size.size())));
    for (const auto& [name, millimetres] : namedSheets) {
        if (size.substr(0, end) != name || !contains({"", "portrait", "landscape"}, way)) continue;
        const Sheet sheet{millimetres.width * pointsPerMillimetre, millimetres.height * pointsPerMillimetre};
        return way == "landscape" ? Sheet{sheet.height, sheet.width} : sheet;
    }
    const std::vector<std::string> sides = split(replaced(size, "×", "x"), 'x');
    const auto hasUnit = [](const std::string& side) { return side.size() > 2 && side.back() >= 'a'; };
    if (sides.size() == 2 && hasUnit(sides[1])) {
        return {parseLength(hasUnit(sides[0]) ? sides[0] : sides[0] + sides[1].substr(sides[1].size() - 2)),
                parseLength(sides[1])};
    }
    throw UsageError(
        fmt::format("{} is not a paper size; give A0 to A6, letter, legal or tabloid, perhaps with -landscape, or a "
                    "size like 50x70cm",
                    inQuotes(text)));
}

double parseMargin(std::string_view text) {
    const std::size_t unit = text.find_first_not_of("0123456789.");
    if (text == "0") return 0;
    if (unit == std::string_view::npos || !contains({"mm", "cm", "in", "pt"}, folded(text.substr(unit))))
        throw UsageError(fmt::format("{} is not a length; write it like 10mm, 1cm, 0.5in or 12pt", inQuotes(text)));
    // A margin may be narrower than any page.
    return parseNumber(text.substr(0, unit), 0, 5000) * parseLength(fmt::format("100{}", text.substr(unit))) / 100;
}

double parseTextSize(std::string_view text) {
    const std::string size = folded(text);
    return parseNumber(size.ends_with("pt") ? size.substr(0, size.size() - 2) : size, 7, 500);
}

}  // namespace whorl
