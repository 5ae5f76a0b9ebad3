#include "print/pages/diagram_content.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/game/own_spiral.hpp"
#include "core/support/text.hpp"
#include "print/canvas/page.hpp"
#include "query/answers/pixels.hpp"
#include "raster/grid_raster.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double mostEmbeddedSide = 16'000;
/// A page with this many pixels still takes about a second to write, and a few megabytes.
constexpr double affordablePixels = 17e6;

/// The pixels of a hexagon's half and of its row. Whole numbers give every hexagon the same shape.
Size hexagonPixels(double pixelsPerCell) {
    const std::int64_t half = std::llround(std::ceil(pixelsPerCell / 2));
    return {half, half == 1 ? 1 : std::llround(static_cast<double>(2 * half) * hexCell.rowPitch)};
}

Viewport hexagonViewport(const Region& region, double pixelsPerCell) {
    const Size unit = hexagonPixels(pixelsPerCell);
    const std::int64_t tips = (unit.height + 2) / 6;
    const double beyond = 0.5 + static_cast<double>(tips) / static_cast<double>(unit.height);
    Extent extent = extentOf(region);
    extent.bottom = (static_cast<double>(region.bounds.bottom) - beyond) * hexCell.rowPitch;
    extent.top = (static_cast<double>(region.bounds.top) + beyond) * hexCell.rowPitch;
    return {extent, {(region.doubledX.size() + 1) * unit.width, region.bounds.height() * unit.height + 2 * tips}};
}

/// Each spiral once, in the colour of the first player who has it.
std::vector<Way> ownWaysOf(const Subject& subject) {
    const Scene scene = sceneOf(subject);
    const std::vector<Seat>& seats = scene.rules.seats;
    const std::vector<std::string> names = plainNamesOf(subject);
    std::vector<Way> ways;
    for (const Seat& seat : seats) {
        if (&*std::ranges::find(seats, seat.spiral, &Seat::spiral) != &seat) continue;
        std::vector<std::string> players;
        for (const Seat& other : seats) {
            if (other.spiral == seat.spiral && !contains(players, names[other.player]))
                players.push_back(names[other.player]);
        }
        const auto pointAt = [&](Cell position) {
            return scene.rules.board().pointAt(legAt(seat.spiral, 1, position).cellAt(position));
        };
        ways.push_back({pointAt(1), pointAt(3), seat.player,
                        fmt::format("Spiral of {} ({})", joined(players, ", "),
                                    spiralNames().at(static_cast<std::size_t>(seat.spiral)))});
    }
    return ways;
}

/// All that is known without playing.
DiagramContent keyContent(const Subject& subject, const IndexScheme& scheme) {
    const Scene scene = sceneOf(subject);
    DiagramContent content{scheme, coloursOf(subject, scheme), namesOf(subject)};
    for (const Fixture& fixture : scene.rules.fixtures) {
        if (scene.region.contains(fixture.point))
            (fixture.seat == Fixture::hole ? content.holes : content.puts).push_back(fixture.point);
    }
    std::ranges::sort(content.holes);
    std::ranges::sort(content.puts);
    content.furtherPieces = furtherPiecesOf(subject);
    if (scene.rules.hasOwnSpirals()) content.ways = ownWaysOf(subject);
    return content;
}

DiagramContent gridContent(const Subject& subject, const Execution& execution) {
    const ColourGrid grid = simulate(sceneOf(subject), execution);
    DiagramContent content = keyContent(subject, grid.storage().scheme);
    content.grid = grid;
    return content;
}

/// Signs need the seats, which come with the turns.
void addNotes(DiagramContent& content, const Subject& subject, AnnotationRequest wanted, bool signs,
              const Execution& execution) {
    wanted.turns = wanted.turns || (signs && !(content.furtherPieces.empty() && content.puts.empty()));
    content.notes = annotate(sceneOf(subject), wanted, execution);
    content.notes.firstNumber = subject.firstNumber;
}

DiagramContent embeddedContent(const Subject& subject, double dpi, const DiagramPlan& plan,
                               const Execution& execution) {
    const Scene scene = sceneOf(subject);
    const double cells = std::max(plan.extent.width(), plan.extent.height());
    const double inches = cells * plan.pitch / pointsPerInch;
    if (dpi * inches > mostEmbeddedSide) {
        throw UsageError(fmt::format(
            "the image in the diagram would be more than {} pixels on a side; lower the resolution or the width",
            grouped(std::llround(mostEmbeddedSide))));
    }
    const Viewport printed = Viewport::fitting(plan.extent, std::max(std::llround(dpi * inches), 1LL));
    const bool asPixels = scene.region.board().shape().formsColumns();
    const Viewport hexagons = hexagonViewport(scene.region, printed.pixelsPerCell());
    const Size exact = asPixels ? scaledSize(scene.region, 1) : hexagons.size;
    const auto area = [](Size size) { return static_cast<double>(size.width) * static_cast<double>(size.height); };
    if (area(exact) > std::max(affordablePixels, area(printed.size)) ||
        static_cast<double>(std::max(exact.width, exact.height)) > mostEmbeddedSide) {
        DiagramContent content = keyContent(subject, measuredScheme(scene, execution));
        content.image = toRaster(overview(scene, content.colours, printed, execution));
        return content;
    }
    DiagramContent content = gridContent(subject, execution);
    ColourTable colours = content.colours;
    colours.push_back(transparent);
    content.image =
        asPixels ? gridRaster(*content.grid, content.colours, 1, {}) : hexRaster(*content.grid, colours, hexagons);
    return content;
}

}  // namespace

std::vector<FurtherPiece> furtherPiecesOf(const Subject& subject) {
    const Scene scene = sceneOf(subject);
    const std::vector<Seat>& seats = scene.rules.seats;
    std::vector<FurtherPiece> pieces;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        const Seat& own = seats[seat];
        SeatSet alike = 0;
        for (int other = 0; other < std::ssize(seats); ++other) {
            if (seats[other].player == own.player && seats[other].leaps == own.leaps && seats[other].rides == own.rides)
                alike |= only(other);
        }
        const bool leads = &*std::ranges::find(seats, own.player, &Seat::player) == &own;
        if (leads || std::countr_zero(alike) != seat) continue;
        pieces.push_back(
            {fmt::format("{}'s {}", plainNamesOf(subject)[own.player], subject.simulation.game().pieces[seat].name),
             own.player, 1 + static_cast<int>(std::ranges::count(pieces, own.player, &FurtherPiece::player)), alike});
    }
    std::ranges::stable_sort(pieces, {}, &FurtherPiece::player);
    return pieces;
}

DiagramContent contentOf(const Subject& subject, AnnotationRequest wanted, const Execution& execution) {
    DiagramContent content = gridContent(subject, execution);
    addNotes(content, subject, wanted, true, execution);
    return content;
}

DiagramContent contentOf(const Subject& subject, const PngStyle& png, const DiagramPlan& plan,
                         const Execution& execution) {
    DiagramContent content =
        plan.embedded ? embeddedContent(subject, png.dpi.value_or(defaultDpi) * plan.settings.scale, plan, execution)
                      : gridContent(subject, execution);
    if (!plan.embedded || plan.signs) {
        addNotes(content, subject, {.turns = plan.labels == Labels::turn, .attackers = plan.cells == CellStyle::sloane},
                 plan.signs, execution);
    }
    return content;
}

}  // namespace whorl
