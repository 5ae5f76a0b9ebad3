#include "core/board/block_order.hpp"

namespace whorl {
namespace {

/// Through the first square of a shape that has 8 x 8 parts, each `scale` cells wide.
BlockOrder::Walk walkOf(const Board& board, int shape, Coordinate scale) {
    const Cell part = scale * scale;
    Cell first = 0;
    while (board.blockShapeAt(first) != shape) first += wordBits * part;
    BlockOrder::Walk walk;
    for (std::uint8_t step = 0; step < wordBits; ++step) {
        const Point point = board.pointAt(first + step * part);
        walk.places[step] = BlockOrder::placeAt({point.x / scale, point.y / scale});
        walk.steps[walk.places[step]] = step;
    }
    return walk;
}

}  // namespace

BlockOrder::BlockOrder(const Board& board) {
    for (int shape = 0; shape < Board::blockShapes; ++shape) {
        blocks_[shape] = walkOf(board, shape, 1);
        tiles_[shape] = walkOf(board, shape, side);
        for (int bit = 0; bit < wordBits; ++bit) {
            for (Word value = 0; value < 16; ++value) {
                toPlaces_[shape][bit / 4][value] |= (value >> bit % 4 & 1) << blocks_[shape].places[bit];
                toSteps_[shape][bit / 4][value] |= (value >> bit % 4 & 1) << blocks_[shape].steps[bit];
            }
        }
    }
}

}  // namespace whorl
