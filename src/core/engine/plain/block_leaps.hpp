#pragma once

#include "core/engine/plain/pages.hpp"
#include "core/game/rules.hpp"

namespace whorl {

/// Marks a player's leaps on a board without runs, where each word of cells is a block of 8 x 8 in one of a few
/// shapes. A short leap lands in that block or one of the eight around it, so a table gives a mask for each.
class BlockLeaps {
public:
    static bool suits(const Board& board, const Seat& player) { return !board.straight() && player.reach <= side; }

    BlockLeaps(const Board& board, const std::vector<Point>& leaps, int plane);

    /// Blocks below `finished` are left alone.
    void mark(Cell cell, Pages& pages, Cell finished) {
        if (wordOf(cell) != block_) enter(cell, pages, finished);
        const Stroke* const strokes = &strokes_[(around_[middle].shape * wordBits + placeOf(cell)) * strokesPerCell_];
        *around_[middle].word |= strokes[0].masks[around_[middle].shape];
        for (const Stroke& stroke : std::span(strokes + 1, strokesPerCell_ - 1)) {
            const Neighbour neighbour = around_[stroke.neighbour];
            *neighbour.word |= stroke.masks[neighbour.shape];
        }
    }

    /// Must be called when pages are freed.
    void leaveBlock() { block_ = -1; }

private:
    static constexpr Coordinate side = 8;
    static constexpr std::size_t middle = 4;

    struct Stroke {
        std::size_t neighbour = middle;
        std::array<Word, Board::blockShapes> masks{};  // by the neighbour's shape
    };

    struct Neighbour {
        Word* word = nullptr;
        int shape = 0;
    };

    void enter(Cell cell, Pages& pages, Cell finished);

    const Board& board_;
    int plane_;
    std::size_t strokesPerCell_ = 0;  // the same for all, so that the loop is predictable
    std::vector<Stroke> strokes_;     // by shape, then by cell; each cell's first is for its own block
    std::int64_t block_ = -1;
    Point place_;                      // of that block, in blocks
    std::array<Neighbour, 9> around_;  // row by row
    Word nowhere_ = 0;
};

}  // namespace whorl
