#include "query/options/spelling.hpp"

#include "raster/colour.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

bool movesAlike(const Piece& a, const Piece& b) {
    return std::ranges::equal(a.movements, b.movements, [](const Movement& one, const Movement& other) {
        return one.leap == other.leap && one.symmetric == other.symmetric && one.rides == other.rides;
    });
}

bool goesByItsName(const Piece& given) {
    try {
        return movesAlike(piece(given.name), given);
    } catch (const UsageError&) {
        return false;
    }
}

}  // namespace

std::string spelt(Colour colour) { return toText(colour); }

std::string spelt(Size size) { return fmt::format("{}x{}", size.width, size.height); }

std::string spelt(const Fit& fit) { return fit.crops ? spelt(fit.size) : spelt(fit.size.width); }

std::string spelt(const Sheet& sheet) { return fmt::format("{}ptx{}pt", sheet.width, sheet.height); }

std::string spelt(Point point) { return fmt::format("{},{}", point.x, point.y); }

std::string spelt(const Window& window) {
    return fmt::format("{},{},{},{}", window.left, window.bottom, window.right, window.top);
}

std::string spelt(const Box& box) { return withText(spelt(box.window), box.label); }

std::string spelt(const Arrow& arrow) {
    return withText(fmt::format("{},{}", spelt(arrow.from), spelt(arrow.to)), arrow.label);
}

std::string spelt(const PlaceLabel& label) { return withText(spelt(label.point), label.text); }

std::string spelt(const Piece& piece) {
    if (goesByItsName(piece)) return piece.name;
    std::vector<std::string> parts;
    for (const auto& [leap, symmetric, rides, pawn] : piece.movements)
        parts.push_back(fmt::format("{}{}{}{}", leap.x, symmetric ? ':' : '/', leap.y, rides ? "-rider" : ""));
    return joined(parts, "+");
}

std::string spelt(const std::vector<bool>& row) {
    std::string digits;
    for (const bool attacks : row) digits += attacks ? '1' : '0';
    return digits;
}

std::string spelt(const Place& place, Cell firstNumber) {
    const Cell* const cell = std::get_if<Cell>(&place);
    return cell != nullptr ? spelt(*cell + firstNumber) : spelt(std::get<Point>(place));
}

std::string withText(std::string place, const std::string& text) {
    return text.empty() ? place : place.append(":").append(text);
}

}  // namespace whorl
