// What there is to choose from, and what has been chosen, spelt out so that the page needs no rules.
#include <fmt/format.h>

#include "core/game/own_spiral.hpp"
#include "core/game/rules.hpp"
#include "core/support/text.hpp"
#include "query/explorer/exchange.hpp"
#include "query/explorer/shuffle.hpp"
#include "query/explorer/whole_board.hpp"
#include "query/options/catalogue.hpp"
#include "query/options/job.hpp"
#include "query/options/options.hpp"
#include "raster/colour_table.hpp"
#include "raster/palette_file.hpp"
#include "raster/symbols.hpp"
#include "whorl/error.hpp"

namespace whorl::explorer {
namespace {

/// The page offers leaps of up to so many steps each way.
constexpr Coordinate longestOffered = 5;

Json toJson(std::span<const Point> points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(explorer::toJson(point));
    return list;
}

/// Its parts are in the notation of --pieces, each spelt in only one way.
Json toJson(const Piece& shown, const Seat& seat) {
    Json parts = Json::array();
    for (const Movement& movement : shown.movements) {
        const auto [x, y] = movement.leap;
        const std::string leap =
            movement.symmetric ? fmt::format("{}:{}", std::max(x, y), std::min(x, y)) : fmt::format("{}/{}", x, y);
        parts.push_back(movement.rides ? leap + "-rider" : leap);
    }
    return {{"name", shown.name}, {"parts", parts}, {"leaps", toJson(seat.leaps)}, {"rides", toJson(seat.rides)}};
}

void addPiece(Json& list, std::string_view name, BoardKind board) {
    const Piece added = piece(name);
    if (added.movements.front().pawn && !boardOf(board).shape().formsColumns()) return;
    list.push_back(toJson(added, Rules({.pieces = {added}, .board = board}).seats.front()));
}

/// Rows as --attacks has them.
Json attacksOf(const Rules& rules) {
    std::vector<std::string> rows(rules.players, std::string(rules.players, '0'));
    for (const Seat& seat : rules.seats)
        forEachSeat(seat.victims, [&](int victim) { rows[seat.player][rules.seats[victim].player] = '1'; });
    return rows;
}

/// Empty if the options are valid.
std::string faultIn(const Recipe& recipe) {
    try {
        readSubject(recipe);
        return {};
    } catch (const UsageError& error) {
        return error.what();
    }
}

/// Leaves out what it must of options that are not valid, and returns the names. Later ones, which depend on earlier
/// ones, go first.
std::vector<std::string> mend(Recipe& recipe) {
    std::vector<std::string> names;
    for (const Option* const option : optionsOf(recipe.command)) {
        if (recipe.options.contains(std::string(option->name))) names.emplace_back(option->name);
    }
    std::vector<std::string> leftOut;
    for (const auto& [name, value] : recipe.options) {
        if (!contains(names, name) && !contains(leftOut, name)) leftOut.push_back(name);
    }
    const auto only = [&](const std::vector<std::string>& kept) {
        Recipe part = recipe;
        std::erase_if(part.options, [&](const auto& option) { return !contains(kept, option.first); });
        return part;
    };
    // An option may be valid only together with a later one, so the first try is to leave out just one.
    for (std::size_t i = names.size(); i-- > 0 && !faultIn(only(names)).empty();) {
        std::vector<std::string> others = names;
        std::erase(others, names[i]);
        if (!faultIn(only(others)).empty()) continue;
        leftOut.push_back(names[i]);
        names = others;
    }
    if (!faultIn(only(names)).empty()) {
        for (const std::string& name : std::exchange(names, {})) {
            names.push_back(name);
            if (faultIn(only(names)).empty()) continue;
            leftOut.push_back(name);
            names.pop_back();
        }
    }
    recipe = only(names);
    return leftOut;
}

void answerWithArmy(Exchange& exchange, Recipe (*invent)(const Game&, std::uint64_t, const Execution&)) {
    const Game game = exchange.subject().simulation.game();
    exchange.finish(explorer::toJson(invent(game, exchange.integer("seed", 0, 1LL << 53), exchange.execution)));
}

/// Each player's circle and slash, in a cell 100 wide whose label reaches so far above its middle.
Json symbolsOf(const Board& board, int players, double labelRise) {
    const SymbolShapes shapes{{}, 100, labelRise, !board.shape().formsColumns()};
    Json symbols = Json::array();
    for (int player = 0; player < players; ++player) {
        const SymbolShapes::Slash slash = shapes.slash(player, players);
        Json& symbol = symbols.emplace_back(Json{{"slashWidth", slash.width}});
        for (const auto& [from, to] : slash.lines) symbol["slashes"].push_back({from.x, from.y, to.x, to.y});
        for (const auto& [radius, width, tint, isInk, arcs] : shapes.circle(player)) {
            symbol["rings"].push_back(
                {{"radius", radius}, {"width", width}, {"tint", tint}, {"isInk", isInk}, {"arcs", arcs}});
        }
    }
    return symbols;
}

}  // namespace

void answerCatalogue(Exchange& exchange) {
    const BoardKind board = static_cast<BoardKind>(choose("board", exchange.text("board"), boardNames()));
    Json named = Json::array();
    for (const NamedPiece& each : namedPieces()) addPiece(named, split(each.names, ',').front(), board);
    Json leapers = Json::array();
    for (Coordinate m = 1; m <= longestOffered; ++m) {
        for (Coordinate n = 0; n <= m && m + boardOf(board).shape().stagger * n <= longestOffered; ++n)
            addPiece(leapers, fmt::format("{}:{}", m, n), board);
    }
    Json games = Json::array();
    for (const CatalogueEntry& preset : presets()) {
        games.push_back({{"name", preset.name},
                         {"credit", preset.field("credit")},
                         {"options", toJson(Recipe{"render", preset.gameOptions()})}});
    }
    Json palettes = Json::array();
    for (const std::string& name : builtInPaletteNames()) {
        const PaletteFile file = builtInPalette(name);
        palettes.push_back({{"name", name}, {"description", file.description}, {"colours", toJson(file.colours)}});
    }
    Json boards = Json::array();
    for (const std::string& name : boardNames())
        boards.push_back({{"name", name}, {"cornered", boardOf(static_cast<BoardKind>(boards.size())).cornered()}});
    exchange.finish({{"boards", boards},
                     {"spirals", spiralNames()},
                     {"pieces", named},
                     {"leapers", leapers},
                     {"presets", games},
                     {"palettes", palettes}});
}

void answerGame(Exchange& exchange) {
    Recipe recipe = exchange.recipe("explore");
    const std::string fault = faultIn(recipe);
    const std::vector<std::string> leftOut = fault.empty() ? std::vector<std::string>() : mend(recipe);
    const Subject subject = exchange.subjectOf(recipe);
    const Game& game = subject.simulation.game();
    const Scene scene(subject.simulation, wholeBoard(game.board), subject.view);
    const Rules& rules = scene.rules;
    Json seats = Json::array();
    for (int seat = 0; seat < rules.count(); ++seat) {
        seats.push_back({{"piece", toJson(game.pieces[seat], rules.seats[seat])},
                         {"player", rules.seats[seat].player + 1},
                         {"spiral", spiralNames()[static_cast<std::size_t>(rules.seats[seat].spiral)]}});
    }
    Json fixtures = Json::array();
    for (const Fixture& fixture : rules.fixtures) {
        fixtures.push_back(toJson(fixture.point));
        fixtures.back()["player"] = fixture.seat == Fixture::hole ? 0 : rules.seats[fixture.seat].player + 1;
    }
    const IndexScheme scheme = scene.scheme();
    const std::vector<std::string> names = plainNamesOf(subject);
    Json meanings = Json::array();
    for (int index = 0; index < scheme.indices && !scheme.openEnded; ++index)
        meanings.push_back(describeIndex(scheme, names, index));
    exchange.finish({{"options", toJson(standalone(recipe))},
                     {"fault", fault},
                     {"leftOut", leftOut},
                     {"board", boardNames()[static_cast<std::size_t>(game.board)]},
                     {"cornered", rules.board().cornered()},
                     {"extent", toJson(extentOf(scene.region))},
                     {"lastShell", scene.region.lastShell()},
                     {"firstNumber", subject.firstNumber},
                     {"mex", !rules.hasPlayers()},
                     {"seats", seats},
                     {"attacks", attacksOf(rules)},
                     {"fixtures", fixtures},
                     {"names", names},
                     {"palette", toJson(subject.palette)},
                     {"scale", scheme.isScale()},
                     {"colours", toJson(scheme.openEnded ? ColourTable() : colourTable(scheme, subject.palette))},
                     {"meanings", meanings},
                     {"symbols", symbolsOf(rules.board(), static_cast<int>(names.size()), 0)},
                     {"labelledSymbols", symbolsOf(rules.board(), static_cast<int>(names.size()), 17)}});
}

void answerShuffle(Exchange& exchange) { answerWithArmy(exchange, shuffled); }

void answerMutate(Exchange& exchange) { answerWithArmy(exchange, mutated); }

}  // namespace whorl::explorer
