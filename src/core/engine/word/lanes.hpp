#pragma once

#include <array>
#include <span>

#include "core/engine/word/formation.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// One member's cells, in positions that all lanes share.
struct Lane {
    Word* bits;           ///< Before the cursor, the cells taken. From the cursor, the cells open.
    std::int64_t origin;  ///< The position of bit 0.
    std::int64_t cursor;
    std::int64_t end;
};

/// The next 64 cells of each lane.
template <std::size_t size>
using Windows = std::array<Word, size>;

/// Remembers how windows were played. Many convoys are periodic, so the same few recur.
class Memo {
public:
    static constexpr int slotBits = 10;
    std::array<Words, mostWindows + 1> tables;  ///< By the number of lanes.
    Words pack;                                 ///< Room for one.

    /// Each look-up costs credit and each hit earns some. Chaotic convoys run out, and are left alone for a while.
    [[nodiscard]] bool worthTrying() {
        if (--credit_ < -pause) credit_ = trialCredit;
        return credit_ >= 0;
    }
    void reward() { credit_ = std::min(credit_ + 4, mostCredit); }

private:
    static constexpr int mostCredit = 1024;
    static constexpr int trialCredit = 128;
    static constexpr int pause = 4096;
    int credit_ = mostCredit;
};

/// The lanes take their first open cell in turn, until one has none or they part. Returns the number of turns.
std::int64_t playLanes(const Formation& formation, std::span<Lane> lanes, Memo& memo);

}  // namespace whorl
