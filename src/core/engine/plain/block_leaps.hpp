#pragma once

#include "core/board/block_order.hpp"
#include "core/engine/plain/pages.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// For a piece on each cell of one word, the cells that it closes in another.
using Strikes = std::array<Word, wordBits>;
inline constexpr Strikes noStrikes{};

/// Marks a seat's leaps on a board without runs. A short leap lands in the piece's block or one of the eight around
/// it, so a table gives a mask for each.
class BlockLeaps {
public:
    static bool suits(const Board& board, const Seat& seat) {
        return !board.straight() && seat.reach <= BlockOrder::side;
    }

    BlockLeaps(const Board& board, const BlockOrder& order, std::vector<Point> leaps, int plane);

    /// Moves on to the block that holds a cell. Blocks that every seat has passed are left alone.
    void follow(Cell cell, Pages& pages, Cell slowest) {
        if (wordOf(cell) != block_) enter(cell, pages, slowest);
    }

    /// For some pieces in that block.
    void mark(Word pieces) {
        std::array<Word, neighbours> struck{};
        for (; pieces != 0; pieces &= pieces - 1) {
            for (int i = 0; i < neighbours; ++i) struck[i] |= (*strikes_[i])[std::countr_zero(pieces)];
        }
        const Block* const corner = &around(0);
        for (int i = 0; i < neighbours; ++i) *corner[offsetOf(i)].word |= struck[i];
    }

    /// From that block into the one that holds a cell.
    [[nodiscard]] const Strikes& strikesOn(Cell cell) const {
        const Strikes* found = &noStrikes;
        for (int i = 0; i < neighbours; ++i) found = around(i).number == wordOf(cell) ? strikes_[i] : found;
        return *found;
    }

    /// Must be called when pages are freed.
    void leaveBlock() { block_ = tile_ = -1; }

private:
    static constexpr int neighbours = 9;  // row by row, with the block itself
    static constexpr int mapSide = BlockOrder::side + 2;

    struct Block {
        std::int64_t number = -1;
        Word* word = nullptr;
        int shape = 0;
    };

    static constexpr int tableOf(int shape, int neighbour, int itsShape) {
        return (shape * neighbours + neighbour) * Board::blockShapes + itsShape;
    }
    static constexpr int offsetOf(int neighbour) { return neighbour / 3 * mapSide + neighbour % 3; }
    [[nodiscard]] const Block& around(int neighbour) const { return map_[corner_ + offsetOf(neighbour)]; }
    void enter(Cell cell, Pages& pages, Cell slowest);
    void enterTile(Cell cell, Pages& pages, Cell slowest);

    const Board& board_;
    const BlockOrder& order_;
    int plane_;
    std::vector<Strikes> tables_;
    std::int64_t tile_ = -1;
    int tileShape_ = 0;
    std::array<Block, std::size_t{mapSide} * mapSide> map_;  // the tile's blocks and a ring around them, row by row
    std::int64_t block_ = -1;
    std::int64_t corner_ = 0;  // the block's first neighbour, in the map
    std::array<const Strikes*, neighbours> strikes_{};
    Word nowhere_ = 0;
};

}  // namespace whorl
