// What the board looks like: from afar as pixels, and near by as cells.
#include <fmt/format.h>

#include "core/overview/filter.hpp"
#include "core/simulation/annotate.hpp"
#include "query/explorer/exchange.hpp"
#include "query/explorer/whole_board.hpp"
#include "query/options/job.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

constexpr std::int64_t longestViewSide = 8192;
constexpr std::int64_t mostPixels = 10'000'000;
constexpr Cell mostViewCells = 4'000'000;
constexpr Cell mostMarkedCells = 300'000;

Viewport viewportIn(Exchange& exchange) {
    constexpr double farthest = 1e11;
    const Size size{exchange.integer("width", 1, longestViewSide), exchange.integer("height", 1, longestViewSide)};
    if (size.width * size.height > mostPixels) throw UsageError("a view may have at most 10 million pixels");
    const double left = exchange.number("left", -farthest, farthest);
    const double top = exchange.number("top", -farthest, farthest);
    const double pixel = exchange.number("cellsPerPixel", 0.125, 1e8);
    return {{left, top - pixel * static_cast<double>(size.height), left + pixel * static_cast<double>(size.width), top},
            size};
}

Window windowIn(Exchange& exchange, Cell most) {
    const auto coordinate = [&](const char* name) { return exchange.integer(name, -mostCoordinate, mostCoordinate); };
    const Window window{coordinate("left"), coordinate("bottom"), coordinate("right"), coordinate("top")};
    if (window.width() > most / std::max<Coordinate>(window.height(), 1))
        throw UsageError(fmt::format("such a view may have at most {} cells", most));
    return window;
}

/// Under the mex rule, with the values that lie in a window.
IndexScheme schemeWithin(Scene scene, const Window& window, const Execution& execution) {
    scene.region = scene.region.within(window);
    return measuredScheme(scene, execution);
}

}  // namespace

void answerOverview(Exchange& exchange) {
    const Subject subject = exchange.subject();
    const BoardKind board = subject.simulation.game().board;
    const Viewport viewport =
        boardOf(board).shape().formsColumns() ? viewportIn(exchange).aligned() : viewportIn(exchange);
    const Scene scene(subject.simulation, wholeBoard(board), subject.view);
    const ColourTable colours =
        coloursOf(subject, schemeWithin(scene, Filter(scene.region, viewport).cellsNeeded(), exchange.execution));
    const Extent& extent = viewport.extent;
    const std::string key =
        fmt::format("{} {} {} {} {} {} {} {}", gameKey(exchange.recipe()), static_cast<int>(scene.view.colourBy),
                    scene.view.turns.value_or(-1), extent.left, extent.top, extent.right, viewport.size.width,
                    viewport.size.height);
    exchange.explorer.painter().paint(
        key, scene, viewport, colours, [&](std::string_view runs) { exchange.send("part", Json::object(), runs); },
        exchange.execution);
    exchange.finish({{"indices", colours.size()}});
}

// The part is an index in two bytes for each place, from the top. With marks, the result is the attackers of each
// place in eight bytes, from the bottom.
void answerCells(Exchange& exchange) {
    const Subject subject = exchange.subject();
    const bool marks = exchange.field("marks").get<bool>();
    const Window window = windowIn(exchange, marks ? mostMarkedCells : mostViewCells);
    if (window.width() < 1 || window.height() < 1) throw UsageError("the window's corners are the wrong way round");
    Scene scene(subject.simulation, wholeBoard(subject.simulation.game().board), subject.view);
    scene.region = scene.region.within(window);
    IndexScheme scheme = scene.scheme();
    const bool marked = marks && scheme.kind == IndexScheme::Kind::owner;
    std::vector<std::uint16_t> indices(window.width() * window.height());
    const auto sendIndices = [&] {
        exchange.send("part", {{"colours", toJson(coloursOf(subject, scheme))}}, asBytes(indices));
    };
    // One play gives both the owners and the marks, unless the marks need the slow replay of every turn.
    const bool together = marked && !scene.view.turns && !scene.rules.hasRiders();
    if (!together) {
        const ColourGrid grid = simulate(scene, exchange.execution);
        scheme.indices = grid.indices();
        grid.copyTo(indices, exchange.execution);
        sendIndices();
    }
    if (!marked) return exchange.finish(Json::object());

    const Annotations notes = annotate(scene, {.attackers = true}, exchange.execution);
    if (together) {
        std::size_t place = 0;
        for (Coordinate y = window.top; y >= window.bottom; --y) {
            for (Coordinate column = window.left; column <= window.right; ++column) {
                const bool onBoard = scene.region.contains(scene.region.pointAt(column, y));
                indices[place++] = onBoard ? notes.owners[notes.placeOf(column, y)] : scheme.indices;
            }
        }
        sendIndices();
    }
    exchange.finish({{"lastPlaced", notes.lastPlaced ? toJson(*notes.lastPlaced) : Json()}}, asBytes(notes.attackers));
}

void answerReach(Exchange& exchange) {
    const Subject subject = exchange.subject();
    const BoardKind board = subject.simulation.game().board;
    const Shell last = lastBusyShell({subject.simulation, wholeBoard(board), subject.view}, exchange.execution);
    exchange.finish(toJson(extentOf(Region(board, Frame::shells(last)))));
}

}  // namespace whorl::explorer
