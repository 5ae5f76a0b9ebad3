#pragma once

#include "core/engine/plain/block_leaps.hpp"

namespace whorl {

/// Seats that each stay within one word, in the order of their next turns. A turn is a count of trailing zeros, and an
/// attack is a mask from a table.
struct Sprinters {
    /// With more, a word lasts too few rounds.
    static constexpr std::size_t most = 4;
    template <typename Item>
    using Each = std::array<Item, most>;

    std::size_t count = 0;
    Cell rounds = 0;  ///< Before anybody else has a turn.
    Each<int> seats{};
    Each<Word> open{};
    Each<Word> taken{};
    Each<Each<const Strikes*>> strikes{};  ///< By attacker, then by victim.
    Each<Each<Strikes>> scratch{};         ///< Room for those.

    /// Until one has no cell left, and counts the rounds that were whole. Returns the turns of the last one.
    template <std::size_t size>
    std::size_t run() {
        std::array<Word, size> left{};
        std::array<Word, size> pieces{};
        std::copy_n(open.begin(), size, left.begin());
        const auto playRound = [&] {
#pragma GCC unroll 4
            for (std::size_t from = 0; from < size; ++from) {
                if (left[from] == 0) return from;
                const int place = std::countr_zero(left[from]);
                pieces[from] |= left[from] & (0 - left[from]);
#pragma GCC unroll 4
                for (std::size_t to = 0; to < size; ++to) left[to] &= ~(*strikes[from][to])[place];
            }
            return size;
        };
        Cell round = 0;
        std::size_t turns = 0;
        while (round < rounds && (turns = playRound()) == size) ++round;
        std::ranges::copy(pieces, taken.begin());
        rounds = round;
        return turns % size;
    }
};

}  // namespace whorl
