#pragma once

#include <optional>
#include <string>

#include "whorl/game.hpp"
#include "whorl/terms.hpp"

namespace whorl {

constexpr int mostThreads = 1024;
constexpr std::int64_t mostSurveyed = 10'000'000;

/// The options that no recipe stores: what is asked, in which form, and how it is run.
struct Arguments {
    std::optional<std::string> operand, output, frames, keep, only;
    bool json = false, csv = false, toml = false, pgn = false, data = false;
    bool force = false, noSkip = false, quiet = false, time = false, noOpen = false, countSolutions = false;
    int threads = 0;
    std::optional<int> port;

    // Of terms.
    std::optional<Reading> reading;
    std::optional<int> player, value, valuesFrom;
    std::optional<std::int64_t> count, from, offset;

    // Of a survey.
    std::optional<std::string> pieces, games, palette, shard;
    std::optional<int> players;
    std::optional<std::int64_t> sample, seed, cells, top;
    BoardKind board = BoardKind::square;
    bool allAttacks = false, merge = false;
};

}  // namespace whorl
