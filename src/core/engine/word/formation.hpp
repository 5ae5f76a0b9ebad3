#pragma once

#include <array>
#include <vector>

#include "core/bits/words.hpp"

namespace whorl {

/// The most lanes that have windows. More make a pack, as do more than half as many in single file.
constexpr std::size_t mostWindows = 8;

/// A piece closes the cell `along` from its own position in a lane.
struct Strike {
    int lane;
    int along;
};

/// Who closes what within a convoy. It depends only on the members and on how many shells lie between them.
struct Formation {
    /// Beyond this distance between two windows, no strike goes from one into the other.
    static constexpr std::int64_t farApart = 5 * wordBits;
    /// Bit `farApart + wordBits + along` is set for each strike, the piece's own cell included.
    using Pattern = std::array<Word, 2 * farApart / wordBits + 3>;

    Formation(std::uint64_t identity, std::vector<std::vector<Strike>> strikesByLane);

    std::uint64_t id;  ///< Never 0, and never used again.
    std::vector<std::vector<Strike>> strikes;
    int behind = 0;                    ///< The longest strike backward,
    int ahead = 0;                     ///< and forward.
    std::int64_t partingDistance = 0;  ///< Lanes farther apart than this are better off on their own.
    // For windows, by from * lanes + to:
    std::vector<Pattern> patterns;
    std::vector<Word> spared;  ///< The cells that a piece on bit 0 leaves open, strikes backward wrapping round.
    // For a pack, and otherwise `struck` is empty:
    bool singleFile = false;   ///< Whether a piece closes its own place in every lane, and nothing else.
    std::int64_t pitch = 0;    ///< The lanes, rounded up to whole vectors.
    std::int64_t span = 0;     ///< The words that a piece's strikes reach across.
    std::vector<Word> struck;  ///< By from, word and to: the cells that a piece on bit `behind` closes.
};

}  // namespace whorl
