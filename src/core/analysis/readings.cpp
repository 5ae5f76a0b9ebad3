#include "core/analysis/readings.hpp"

#include <fmt/format.h>

#include <array>

#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {

std::span<const ReadingInfo> readings() {
    static constexpr std::array all = std::to_array<ReadingInfo>({
        {"cells", "the cells of a player", 1, true},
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

void checkSequence(const Sequence& sequence) {
    const ReadingInfo& info = infoOf(sequence.reading);
    const std::int64_t players = sequence.game.players();
    if ((sequence.game.rule == Rule::mex) != (sequence.reading == Reading::value))
        throw UsageError("the reading 'value' and the mex rule go only with each other");
    if (info.isSigned && players != 2) throw UsageError(fmt::format("the reading '{}' needs two players", info.name));
    if (sequence.player < 1 || sequence.player > players) {
        throw UsageError(
            fmt::format("there is no player {} in a game of {}", sequence.player, counted(players, "player")));
    }
}

}  // namespace whorl
