#include "query/options/option_values.hpp"

#include <fmt/format.h>

#include <locale>
#include <sstream>

#include "core/simulation/overview.hpp"
#include "core/support/text.hpp"
#include "raster/raster.hpp"
#include "text/lengths.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

Coordinate parseCoordinate(std::string_view text) {
    const Coordinate coordinate = parseSigned(text);
    if (std::abs(coordinate) > mostCoordinate)
        throw UsageError(fmt::format("{} is too far out; the most is {}", inQuotes(text), grouped(mostCoordinate)));
    return coordinate;
}

std::optional<double> toNumber(std::string_view text) {
    std::istringstream in{std::string(trimmed(text))};
    in.imbue(std::locale::classic());
    double number = 0;
    return in >> number && in.eof() ? std::optional(number) : std::nullopt;
}

}  // namespace

bool parseToggle(std::string_view text) { return choose("setting", text, {"false", "true"}) == 1; }

double parseNumber(std::string_view text, double least, double most) {
    const std::optional<double> number = toNumber(text);
    if (!number || *number < least || *number > most)
        throw UsageError(fmt::format("{} is not a number from {} to {}", inQuotes(text), least, most));
    return *number;
}

double parseLength(std::string_view text) {
    const std::string length = folded(text);
    for (const auto& [unit, points] :
         {std::pair{"mm", pointsPerMillimetre}, {"cm", 10 * pointsPerMillimetre}, {"in", pointsPerInch}, {"pt", 1.0}}) {
        const std::optional<double> number =
            length.ends_with(unit) ? toNumber(length.substr(0, length.size() - 2)) : std::nullopt;
        if (!number) continue;
        if (*number * points < 9.999 * pointsPerMillimetre || *number * points > longestPage)
            throw UsageError(fmt::format("{} is not from 10mm to 200in", inQuotes(text)));
        return *number * points;
    }
    throw UsageError(fmt::format("{} is not a length; write it like 85mm, 8.5cm, 3.3in or 240pt", inQuotes(text)));
}

Window parseWindow(std::string_view text) {
    std::vector<std::string> parts = split(text, ',');
    if (parts.size() != 4) parts = words(joined(parts, " "));
    if (parts.size() != 4) throw UsageError(fmt::format("{} is not a rectangle; write X0,Y0,X1,Y1", inQuotes(text)));
    const Interval xs = Interval::between(parseCoordinate(parts[0]), parseCoordinate(parts[2]));
    const Interval ys = Interval::between(parseCoordinate(parts[1]), parseCoordinate(parts[3]));
    return {xs.begin, ys.begin, xs.end - 1, ys.end - 1};
}

Box parseBox(std::string_view text) {
    const std::size_t colon = text.find(':');
    return {parseWindow(text.substr(0, colon)),
            colon == std::string_view::npos ? "" : std::string(trimmed(text.substr(colon + 1)))};
}

Place parsePlace(std::string_view text) {
    const std::vector<std::string> parts = listItems(text, [](const std::string& part) { parseSigned(part); });
    if (parts.size() > 2)
        throw UsageError(
            fmt::format("{} is neither a cell number nor X,Y; repeat the option for more", inQuotes(text)));
    if (parts.size() == 1) return parseCount(text, 0, mostFrameCells);
    return Point{parseCoordinate(parts[0]), parseCoordinate(parts[1])};
}

Fit parseFit(std::string_view text) {
    return {parseSize(text, largestOverview), text.find_first_of("xX") != std::string_view::npos};
}

}  // namespace whorl
