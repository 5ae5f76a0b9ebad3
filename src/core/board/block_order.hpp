#pragma once

#include <array>

#include "core/bits/words.hpp"
#include "core/board/board.hpp"

namespace whorl {

/// On a board without runs each word of cells is a block of 8 x 8, and 64 blocks make a tile. Both are walked in one
/// of a few shapes, which is Board::blockShapeAt() their first cell. A place within either is 8 y + x.
class BlockOrder {
public:
    static constexpr Coordinate side = 8;
    static constexpr Cell tileCells = wordBits * wordBits;

    struct Walk {
        std::array<std::uint8_t, wordBits> places{};  ///< By step.
        std::array<std::uint8_t, wordBits> steps{};   ///< By place.
    };

    explicit BlockOrder(const Board& board);

    [[nodiscard]] const Walk& cellsOfBlock(int shape) const { return blocks_[shape]; }
    [[nodiscard]] const Walk& blocksOfTile(int shape) const { return tiles_[shape]; }

    /// Turns a block's bits from the path's order into that of the places, and back.
    [[nodiscard]] Word byPlace(int shape, Word bits) const { return permuted(toPlaces_[shape], bits); }
    [[nodiscard]] Word byStep(int shape, Word bits) const { return permuted(toSteps_[shape], bits); }

    static constexpr Point pointOf(int place) { return {place % side, place / side}; }
    /// For a point of the first quadrant, in cells or in blocks.
    static constexpr int placeAt(Point point) { return static_cast<int>(point.y % side * side + point.x % side); }

private:
    using Permutation = std::array<std::array<Word, 16>, 16>;  // by nibble, then by its value

    static Word permuted(const Permutation& permutation, Word bits) {
        Word result = 0;
        for (std::size_t nibble = 0; nibble < permutation.size(); ++nibble)
            result |= permutation[nibble][bits >> 4 * nibble & 15];
        return result;
    }

    std::array<Walk, Board::blockShapes> blocks_;
    std::array<Walk, Board::blockShapes> tiles_;
    std::array<Permutation, Board::blockShapes> toPlaces_{};
    std::array<Permutation, Board::blockShapes> toSteps_{};
};

}  // namespace whorl
