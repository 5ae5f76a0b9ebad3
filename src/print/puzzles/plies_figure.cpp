#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "print/puzzles/figures.hpp"

namespace whorl::chess {
namespace {

constexpr Colour lightSquare{0xF2, 0xEB, 0xDC};
constexpr Colour darkSquare{0xB9, 0xA8, 0x8A};
constexpr Colour lastMoveColour{0xF5, 0xD0, 0x6B};
constexpr double margin = 11;

void drawArrow(Canvas& canvas, Spot from, Spot to, double pitch) {
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    const Spot unit{(to.x - from.x) / length * pitch, (to.y - from.y) / length * pitch};
    const auto at = [&](Spot origin, double along, double aside) {
        return Spot{origin.x + along * unit.x - aside * unit.y, origin.y + along * unit.y + aside * unit.x};
    };
    const std::array outline{at(from, 0.3, 0.04),  at(to, -0.25, 0.04),  at(to, -0.25, 0.14), at(to, 0.05, 0),
                             at(to, -0.25, -0.14), at(to, -0.25, -0.04), at(from, 0.3, -0.04)};
    canvas.polygon(outline).fillWithHalo(PageSettings::accent,
                                         {white, std::max(0.04 * pitch, thinLine), Pen::Ends::round});
}

/// A white man is the black glyph in white, under the outline glyph.
void drawMan(Canvas& canvas, int man, Spot centre, double pitch) {
    const auto glyph = [&](int whiteKingOffset) {
        return std::string{'\xE2', '\x99', static_cast<char>(0x94 + whiteKingOffset + king - std::abs(man))};
    };
    canvas.pictogram(glyph(6), centre, pitch, man > 0 ? white : black);
    if (man > 0) canvas.pictogram(glyph(0), centre, pitch, black);
}

}  // namespace

FigureWithLegend illustrate(const Witness& witness, const PageSettings& settings) {
    const double side = settings.width.value_or(75 * pointsPerMillimetre);
    const double pitch = (side - margin - 1) / 8;
    const auto place = [=](Square square) {
        return Rect{margin + fileOf(square) * pitch, 1 + (7 - rankOf(square)) * pitch, pitch, pitch};
    };
    const auto draw = [=](Canvas& canvas) {
        const Rect board{margin, 1, 8 * pitch, 8 * pitch};
        canvas.rectangle(board).fill(lightSquare);
        for (int i = 0; i < 64; ++i) {
            if ((i + i / 8) % 2 == 0) canvas.rectangle(place(squareAt(i % 8, i / 8)));
        }
        canvas.fill(darkSquare);
        if (!witness.game.empty())
            canvas.rectangle(place(witness.game.back().from))
                .rectangle(place(witness.game.back().to))
                .fill(lastMoveColour);
        canvas.rectangle(board).stroke({black, 0.6});
        for (int i = 0; i < 8; ++i) {
            const Spot centre = place(squareAt(i, i)).centre();
            canvas.text(std::string(1, static_cast<char>('a' + i)), {centre.x, side - margin / 2}, settings.smallSize(),
                        black);
            canvas.text(std::to_string(i + 1), {margin / 2 - 1, centre.y}, settings.smallSize(), black);
        }
        for (int i = 0; i < 64; ++i) {
            const Square square = squareAt(i % 8, i / 8);
            if (witness.position.at(square) != nobody)
                drawMan(canvas, witness.position.at(square), place(square).centre(), pitch);
        }
        for (const Move move : witness.choices)
            drawArrow(canvas, place(move.from).centre(), place(move.to).centre(), pitch);
    };

    FigureWithLegend result{{side, side, draw}, {}};
    if (!witness.game.empty()) result.legend.entries.push_back(swatch("Last move", lastMoveColour, settings));
    const auto arrow = [](Canvas& canvas, const Rect& at) {
        drawArrow(canvas, {at.x - 6, at.centre().y}, {at.x + at.width - 1, at.centre().y}, 20);
    };
    const std::string label = fmt::format(
        "{}'s {}", witness.position.whiteToMove() ? "White" : "Black",
        witness.choices.size() == 1 ? "only legal move" : counted(std::ssize(witness.choices), "legal move"));
    result.legend.entries.push_back({label, PageSettings::accent, {arrow}});
    return result;
}

}  // namespace whorl::chess
