#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

#include "core/board/board.hpp"
#include "core/support/text.hpp"
#include "query/answers/reports.hpp"

namespace whorl {
namespace {

// Anything larger is left to the JSON.
constexpr Coordinate widestUnitCell = 32;
constexpr Coordinate tallestUnitCell = 12;
constexpr std::size_t mostFormulas = 8;

std::string pointText(Point point) { return fmt::format("({}, {})", point.x, point.y); }

/// Such as "2y - x" or "7k + 1", from factors and what they multiply.
std::string sumText(const std::vector<std::pair<std::int64_t, std::string_view>>& terms) {
    std::string text;
    for (const auto& [factor, symbol] : terms) {
        if (factor == 0) continue;
        if (!text.empty()) text += factor < 0 ? " - " : " + ";
        if (text.empty() && factor < 0) text += '-';
        if (symbol.empty() || std::abs(factor) != 1) text += fmt::to_string(std::abs(factor));
        text += symbol;
    }
    return text.empty() ? "0" : text;
}

std::string rayText(Point direction) {
    if (direction.x == 0 || direction.y == 0) return pointText(direction);
    return fmt::format("{}, of slope {}", pointText(direction), Fraction(direction.y, direction.x).text());
}

std::string sharesText(const std::vector<Fraction>& shares, const std::vector<std::string>& names) {
    std::vector<std::string> parts;
    for (std::size_t player = 0; player < shares.size(); ++player) {
        if (shares[player].numerator != 0) parts.push_back(fmt::format("{} {}", names[player], shares[player].text()));
    }
    if (const Fraction empty = emptyShare(shares); empty.numerator != 0)
        parts.push_back(fmt::format("empty {}", empty.text()));
    return joined(parts, ", ");
}

/// A strip that is wide beside the first shells crosses other sides of them too, where it is not the band.
std::string sidesText(const Theorem::Band& band, const Theorem& theorem) {
    const Board& board = boardOf(theorem.board);
    const Point left{-band.direction.y, band.direction.x};
    const auto startsOutside = [&](Point normal) {
        return std::max(band.first * dot(normal, left), (band.end - 1) * dot(normal, left)) / dot(left, left) >=
               theorem.fromShell;
    };
    if (std::ranges::none_of(board.normals(), startsOutside)) return "";
    std::vector<std::string> sides;
    for (const Point normal : sidesOf(band, board))
        sides.push_back(sumText({{normal.x, "x"}, {normal.y, "y"}}) + " = k");
    return fmt::format(", on the side{} {} of shell k", sides.size() > 1 ? "s" : "", joined(sides, " and "));
}

std::string bandText(const Theorem::Band& band, const Theorem& theorem, bool onEdge) {
    // The measure across the band, turned so that it starts with a plus.
    const Point direction = band.direction;
    const Coordinate sign = direction.x > 0 || (direction.x == 0 && direction.y < 0) ? 1 : -1;
    const std::string measure = sumText({{sign * direction.x, "y"}, {-sign * direction.y, "x"}});
    if (band.first == band.end) {
        if (onEdge) return fmt::format("The edge along {}.", pointText(direction));
        return fmt::format("The ray {}. The next wedge begins where {} {} {}.", rayText(direction), measure,
                           sign > 0 ? ">=" : "<=", sign * band.first);
    }
    const Interval values = Interval::between(sign * band.first, sign * (band.end - 1));
    const std::string cells = values.size() == 1 ? fmt::format("{} = {}", measure, values.begin)
                                                 : fmt::format("{} <= {} <= {}", values.begin, measure, values.end - 1);
    const std::string width = band.width == std::round(band.width) ? counted(std::llround(band.width), "cell")
                                                                   : fmt::format("about {:.1f} cells", band.width);
    return fmt::format("A band along {}, {} wide: {}{}. It repeats by {}.", rayText(direction), width, cells,
                       sidesText(band, theorem), pointText(band.step));
}

std::string formulaText(const Theorem::Count& count) {
    const auto& [slope, offset] = count;
    const std::int64_t common = std::lcm(slope.denominator, offset.denominator);
    std::string sum = sumText(
        {{common / slope.denominator * slope.numerator, "k"}, {common / offset.denominator * offset.numerator, ""}});
    if (common == 1) return sum;
    return offset.numerator == 0 ? fmt::format("{}/{}", sum, common) : fmt::format("({})/{}", sum, common);
}

std::string rangeText(const std::vector<Theorem::Count>& counts, Fraction Theorem::Count::*part) {
    const auto [least, most] =
        std::ranges::minmax(counts, {}, [&](const Theorem::Count& count) { return (count.*part).value(); });
    if (least.*part == most.*part) return fmt::format("= {}", (least.*part).text());
    return fmt::format("from {} to {}", (least.*part).text(), (most.*part).text());
}

std::string countsText(const Theorem& theorem, const std::vector<std::string>& names) {
    std::size_t modulus = 1;
    for (const std::vector<Theorem::Count>& counts : theorem.counts) modulus = std::lcm(modulus, counts.size());
    std::string text = fmt::format("The pieces in shell k >= {} number", theorem.fromShell);
    if (modulus > mostFormulas) {
        text += fmt::format(" ak + b, where a and b depend on k mod {}; --json lists them:\n", modulus);
        for (std::size_t player = 0; player < names.size(); ++player) {
            text += fmt::format("    {}: a {}, b {}\n", names[player],
                                rangeText(theorem.counts[player], &Theorem::Count::slope),
                                rangeText(theorem.counts[player], &Theorem::Count::offset));
        }
        return text;
    }
    text += ":\n";
    for (std::size_t remainder = 0; remainder < modulus; ++remainder) {
        std::vector<std::string> formulas;
        for (const std::vector<Theorem::Count>& counts : theorem.counts)
            formulas.push_back(
                fmt::format("{} {}", names[formulas.size()], formulaText(counts[remainder % counts.size()])));
        text += fmt::format("    {}{}\n", modulus == 1 ? "" : fmt::format("if k mod {} = {}:  ", modulus, remainder),
                            joined(formulas, ",  "));
    }
    return text;
}

}  // namespace

Fraction emptyShare(const std::vector<Fraction>& shares) {
    Fraction empty(1);
    for (const auto [numerator, denominator] : shares) {
        const std::int64_t common = std::lcm(denominator, empty.denominator);
        empty = Fraction(common / empty.denominator * empty.numerator - common / denominator * numerator, common);
    }
    return empty;
}

std::vector<Point> sidesOf(const Theorem::Band& band, const Board& board) {
    std::vector<Point> sides;
    std::ranges::copy_if(board.normals(), std::back_inserter(sides),
                         [&](Point normal) { return dot(normal, band.direction) == board.shellAt(band.direction); });
    return sides;
}

std::string textureInWords(const Texture& texture, const std::vector<std::string>& names) {
    if (texture.cells.size() == 1)
        return texture.cells[0] == 0 ? "empty." : fmt::format("all {}.", names[texture.cells[0] - 1]);
    std::vector<Fraction> shares;
    for (int player = 1; player <= std::ssize(names); ++player) shares.push_back(texture.shareOf(player));
    std::string text =
        fmt::format("{}.\n        Lattice {}, {}. Unit cell {} x {}", sharesText(shares, names),
                    pointText(texture.lattice[0]), pointText(texture.lattice[1]), texture.width, texture.height);
    if (texture.shift != 0) text += fmt::format(", each course {} to the right of the one below", texture.shift);
    if (texture.width == 1 && texture.height <= widestUnitCell)
        return fmt::format("{}, from the bottom up: {}", text, fmt::join(texture.cells, " "));
    if (texture.width > widestUnitCell || texture.height > tallestUnitCell) return text + "; --json lists it.";
    if (texture.height == 1) return fmt::format("{}: {}", text, fmt::join(texture.cells, " "));
    text += ':';
    for (Coordinate y = texture.height - 1; y >= 0; --y) {
        text += fmt::format("\n          {}",
                            fmt::join(std::span(texture.cells).subspan(y * texture.width, texture.width), " "));
    }
    return text;
}

std::string theoremInWords(const Theorem& theorem, const std::vector<std::string>& names) {
    const Board& board = boardOf(theorem.board);
    const std::int64_t bands =
        std::ranges::count_if(theorem.bands, [](const Theorem::Band& band) { return band.first < band.end; });
    std::string text = fmt::format("Theorem. From shell {} on, the board is ", theorem.fromShell);
    if (theorem.bands.empty()) {
        text += "one texture";
    } else {
        text += counted(std::ssize(theorem.wedges), "wedge") + " of periodic texture";
        if (bands > 0) text += " and " + counted(bands, "straight band");
    }
    text += fmt::format(", with period {}.\n\n", theorem.period);
    text += fmt::format("The shares of the board tend to {}.\n\n", sharesText(theorem.shares, names));

    text += countsText(theorem, names);

    if (theorem.bands.empty())
        text += fmt::format("\nThe texture is {}\n", textureInWords(theorem.wedges[0].texture, names));
    if (!theorem.bands.empty())
        text +=
            fmt::format("\nAnticlockwise{}:\n", board.shape().hasAxialCoordinates() ? ", in axial coordinates" : "");
    for (std::size_t i = 0; i < theorem.bands.size(); ++i) {
        text += fmt::format("    {}\n",
                            bandText(theorem.bands[i], theorem, board.cornered() && i % theorem.wedges.size() == 0));
        if (i == theorem.wedges.size()) break;
        const Theorem::Wedge& wedge = theorem.wedges[i];
        text += fmt::format("    Wedge {}, from {} to {}, is {}\n", i + 1, pointText(wedge.from), pointText(wedge.to),
                            textureInWords(wedge.texture, names));
    }

    if (std::ranges::any_of(theorem.wedges,
                            [](const Theorem::Wedge& wedge) { return wedge.texture.cells.size() > 1; })) {
        std::vector<std::string> key{"0 is empty"};
        for (const std::string& name : names) key.push_back(fmt::format("{} {}", key.size(), name));
        text += fmt::format("\nA unit cell has (0, 0) at its bottom left; {}.\n", joined(key, ", "));
    }
    return text;
}

}  // namespace whorl
