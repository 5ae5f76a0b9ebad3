#pragma once

#include <array>
#include <span>
#include <vector>

#include "bits/words.hpp"

namespace whorl {

/// A piece closes the cell `along` from its own position in another lane.
struct Strike {
    int lane;
    int along;
};

/// Who closes what within a convoy. It depends only on the members and on how many shells lie between them.
struct Formation {
    /// The most lanes whose windows are played in registers.
    static constexpr std::size_t mostInRegisters = 8;

    Formation(std::uint64_t identity, std::vector<std::vector<Strike>> strikesByLane);

    std::uint64_t id;  ///< Never 0, and never used again.
    std::vector<std::vector<Strike>> strikes;
    int behind = 0;  ///< The longest strike backward,
    int ahead = 0;   ///< and forward.
    /// [from * lanes + to]: the cells that a piece on bit 0 leaves open, strikes backward wrapping round.
    std::vector<Word> spared;
};

/// One member's cells, in positions that all lanes share.
struct Lane {
    Word* bits;           ///< Before the cursor, the cells taken. From the cursor, the cells open.
    std::int64_t origin;  ///< The position of bit 0.
    std::int64_t cursor;
    std::int64_t end;
};

/// Remembers how windows were played. Convoys are mostly periodic, so the same few recur.
struct Memo {
    static constexpr int slotBits = 11;
    std::array<Words, Formation::mostInRegisters + 1> tables;  ///< By the number of lanes.
};

/// Lanes farther apart than this are better off on their own.
constexpr std::int64_t partingDistance = 160;

/// The lanes take their first open cell in turn, until one has none or they part. Returns the number of turns.
std::int64_t race(const Formation& formation, std::span<Lane> lanes, Memo& memo);

}  // namespace whorl
