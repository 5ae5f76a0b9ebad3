#include "core/analysis/readings.hpp"

#include <fmt/format.h>

#include <array>

#include "core/bits/planes.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {

std::span<const ReadingInfo> readings() {
    static constexpr std::array all = std::to_array<ReadingInfo>({
        {"cells", "the cells of a player, or of a mex value", 1, true},
        {"empty", "the cells that stay empty", 1},
        {"owner", "the player on cell n, or 0", 0, false, false, true},
        {"turn", "the turn on which cell n was filled, or 0", 0, false, false, true},
        {"turn-order", "the turns on which the filled cells were filled", 1},
        {"shell-count", "a player's pieces in shell n", 0, true},
        {"moves", "the cell taken on turn n", 1},
        {"records", "records less other placements in the first n turns", 1},
        {"difference", "player 1's pieces less player 2's on cells 0 to n", 0, false, true, true},
        {"signed-cells", "n if player 1 holds cell n, -n if player 2 does, or 0", 0, false, true, true},
        {"signed-pieces", "k if cell n holds player 1's k-th piece, -k for player 2's, or 0", 0, false, true, true},
        {"signed-moves", "the cell taken on turn n+1, negated for player 2", 0, false, true},
        {"record-difference", "player 1's records less player 2's in the first n turns", 1, false, true},
        {"value", "the mex value of cell n", 0, false, false, true},
    });
    return all;
}

const ReadingInfo& infoOf(Reading reading) { return readings()[static_cast<std::size_t>(reading)]; }

Reading readingNamed(std::string_view name) {
    std::vector<std::string> names;
    for (const ReadingInfo& info : readings()) names.emplace_back(info.name);
    return static_cast<Reading>(choose("reading", name, names));
}

void checkQuery(const Game& game, const TermQuery& query) {
    const ReadingInfo& info = infoOf(query.reading);
    const std::int64_t players = game.players();
    const bool mex = game.rule == Rule::mex;
    if (!mex && (query.reading == Reading::value || query.value || query.firstValue != 0))
        throw UsageError("only the mex rule has values");
    if (mex && query.reading != (query.value ? Reading::cells : Reading::value))
        throw UsageError("the mex rule has the reading 'value', and the reading 'cells' if one value is given");
    if (query.firstValue != 0 && query.firstValue != 1) throw UsageError("values are counted from 0 or from 1");
    const Interval values = Interval{0, std::numeric_limits<Value>::max()}.shifted(query.firstValue);
    if (query.value && !values.contains(*query.value))
        throw UsageError(fmt::format("the values run from {} to {}", values.begin, grouped(values.end - 1)));
    if (info.isSigned && players != 2) throw UsageError(fmt::format("the reading '{}' needs two players", info.name));
    if (query.player < 1 || query.player > players)
        throw UsageError(
            fmt::format("there is no player {} in a game of {}", query.player, counted(players, "player")));
}

}  // namespace whorl
