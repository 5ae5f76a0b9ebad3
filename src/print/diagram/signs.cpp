#include "print/diagram/diagram.hpp"

#include <cmath>

#include "core/support/text.hpp"
#include "print/diagram/symbols.hpp"

namespace whorl {
namespace {

constexpr double ringRadius = 4;
constexpr double mostRingedShare = 0.02;  // of the board's area
constexpr int putSign = 0;                // the kinds of piece have theirs from 1

/// Whether cells that are too small for signs get rings. Many rings would hide the picture.
bool ringed(const DiagramPlan& plan, const DiagramContent& content) {
    const double rings = static_cast<double>(content.holes.size() + content.puts.size());
    return !plan.signs &&
           rings <=
               std::max(mostRingedShare * plan.board.width * plan.board.height / (4 * ringRadius * ringRadius), 2.0);
}

/// With so many corners, the first at the top. Every other one may lie farther in.
std::vector<Spot> regularShape(Spot centre, double radius, int corners, double dent = 1) {
    std::vector<Spot> spots;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        const double reach = radius * (i % 2 == 0 ? 1 : dent);
        spots.push_back({centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle)});
    }
    return spots;
}

// A star, or for the kinds of piece a triangle, a bar, a dot and a diamond, and then rows of more and more of those.
void drawSign(Canvas& canvas, int sign, Spot centre, double radius, Colour colour) {
    if (sign == putSign) return canvas.polygon(regularShape(centre, 1.4 * radius, 10, 0.45)).fill(colour);
    const int copies = (sign + 3) / 4;
    const double size = radius * std::min(1.0, 1.4 / copies);
    for (int copy = 0; copy < copies; ++copy) {
        const Spot at{centre.x + (2 * copy + 1 - copies) * 1.3 * size, centre.y};
        if (sign % 4 == 3) canvas.circle(at, 0.8 * size);
        if (sign % 4 == 2) canvas.rectangle({at.x - 1.15 * size, at.y - 0.4 * size, 2.3 * size, 0.8 * size});
        if (sign % 4 == 1) canvas.polygon(regularShape({at.x, at.y + 0.2 * size}, 1.15 * size, 3));
        if (sign % 4 == 0) canvas.polygon(regularShape(at, 1.15 * size, 4, 0.7));
    }
    canvas.fill(colour);
}

/// Within the shapes of the canvas's path, which lie in the rectangle.
void hatch(Canvas& canvas, const Rect& around, double spacing, const Pen& pen) {
    canvas.clipped([&] {
        const std::int64_t lines = std::llround((around.width + around.height) / spacing);
        for (std::int64_t line = 0; line <= lines; ++line) {
            const double x = around.x + static_cast<double>(line) * spacing;
            canvas.line({x, around.y}, {x - around.height, around.y + around.height});
        }
        canvas.stroke(pen);
    });
}

Pen hatchPen(const DiagramPlan& plan) {
    return {plan.settings.tone(plan.labels == Labels::none ? 0.75 : 0.42), plan.lineWidth(0.025, 1)};
}

Colour holeGrey(const PageSettings& settings) { return settings.tone(0.45); }

void drawRing(Canvas& canvas, Spot centre, bool hole) {
    if (hole) {
        canvas.circle(centre, ringRadius);
    } else {
        canvas.polygon(regularShape(centre, 1.35 * ringRadius, 10, 0.52));
    }
    canvas.strokeWithHalo({PageSettings::accent, 0.7, Pen::Ends::round}, white);
}

Legend::Entry entryOf(std::string label, int variant, std::function<void(Canvas&, const Rect&)> symbol) {
    return {std::move(label), transparent, {std::move(symbol)}, Legend::Look::mark, variant};
}

Legend::Entry pieceEntry(std::string label, int sign, Colour colour, const PageSettings& settings) {
    return entryOf(std::move(label), sign, [=, edge = settings.tone(0.6)](Canvas& canvas, const Rect& place) {
        canvas.circle(place.centre(), place.width / 2 - thinLine).fillWithHalo(colour, {edge});
        drawSign(canvas, sign, place.centre(), 0.22 * place.width, inkOn(colour));
    });
}

}  // namespace

void drawHoles(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content) {
    if (content.holes.empty() || ringed(plan, content)) return;
    for (const Point hole : content.holes) canvas.polygon(plan.shape(hole));
    if (!plan.signs) return canvas.fill(holeGrey(plan.settings));
    hatch(canvas, plan.board, std::max(plan.pitch / 5, 1.8), hatchPen(plan));
}

void drawSigns(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content) {
    if (ringed(plan, content)) {
        for (const Point hole : content.holes) drawRing(canvas, plan.centre(hole), true);
        for (const Point put : content.puts) drawRing(canvas, plan.centre(put), false);
    }
    if (!plan.signs || content.notes.seats.empty()) return;
    const bool labelled = plan.labels != Labels::none;
    const auto draw = [&](Point point, int sign) {
        const int player = content.notes.owners[content.placeOf(plan.region, point)] - 1;
        const Colour own = content.grid ? content.colours[content.indexAt(point)]  //
                                        : content.colourOf(player, plan.settings);
        const Colour beneath = plan.cells == CellStyle::sloane ? Symbols::inside(player, own, plan.settings) : own;
        const Spot centre = plan.centre(point);
        drawSign(canvas, sign, {centre.x, centre.y + (labelled ? 0.27 * plan.pitch : 0)},
                 (labelled ? 0.075 : 0.19) * plan.pitch, inkOn(beneath));
    };
    for (const Point put : content.puts) draw(put, putSign);
    if (content.furtherPieces.empty()) return;
    plan.forEachCell([&](Point point) {
        if (const FurtherPiece* const piece = content.furtherPieceAt(plan.region, point)) draw(point, piece->rank);
    });
}

std::vector<Legend::Entry> signEntries(const DiagramPlan& plan, const DiagramContent& content) {
    const PageSettings& settings = plan.settings;
    std::vector<Legend::Entry> entries;
    for (const FurtherPiece& piece : content.furtherPieces) {
        if (plan.signs)
            entries.push_back(pieceEntry(piece.name, piece.rank, content.colourOf(piece.player, settings), settings));
    }
    const auto ring = [](const char* label, bool hole) {
        return entryOf(label, -1,
                       [hole](Canvas& canvas, const Rect& place) { drawRing(canvas, place.centre(), hole); });
    };
    if (!content.puts.empty() && plan.signs)
        entries.push_back(pieceEntry(putLabel, putSign, settings.tone(0.12), settings));
    if (!content.puts.empty() && ringed(plan, content)) entries.push_back(ring(putLabel, false));
    if (content.holes.empty()) return entries;
    const auto hatched = [pen = Pen{hatchPen(plan).colour}](Canvas& canvas, const Rect& place) {
        hatch(canvas.rectangle(place.grown(-1)), place, 2.5, pen);
        canvas.rectangle(place.grown(-1)).stroke(pen);
    };
    entries.push_back(plan.signs              ? entryOf(holeLabel, 0, hatched)
                      : ringed(plan, content) ? ring(holeLabel, true)
                                              : swatch(holeLabel, holeGrey(settings), settings));
    return entries;
}

std::string signsLeftOut(const DiagramPlan& plan, const DiagramContent& content) {
    std::vector<std::string> lost;
    if (!content.furtherPieces.empty()) lost.emplace_back("each player's kinds of piece");
    if (!content.puts.empty() && !ringed(plan, content)) lost.emplace_back("which pieces were put");
    return plan.signs || lost.empty() ? "" : "the cells are too small to show " + joined(lost, " or ");
}

}  // namespace whorl
