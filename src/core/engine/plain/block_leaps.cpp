#include "core/engine/plain/block_leaps.hpp"

namespace whorl {

constexpr Coordinate blockSide = BlockOrder::side;

BlockLeaps::BlockLeaps(const Board& board, const BlockOrder& order, std::vector<Point> leaps, int plane)
    : board_(board), order_(order), plane_(plane), tables_(tableOf(Board::blockShapes, 0, 0)) {
    leaps.emplace_back();  // a piece closes its own cell too
    for (int shape = 0; shape < Board::blockShapes; ++shape) {
        for (int step = 0; step < wordBits; ++step) {
            const Point from = BlockOrder::pointOf(order.cellsOfBlock(shape).places[step]);
            for (const Point leap : leaps) {
                const Point to = from + leap + Point{blockSide, blockSide};
                const int neighbour = static_cast<int>(to.y / blockSide * 3 + to.x / blockSide);
                for (int its = 0; its < Board::blockShapes; ++its) {
                    tables_[tableOf(shape, neighbour, its)][step] |=
                        Word{1} << order.cellsOfBlock(its).steps[BlockOrder::placeAt(to)];
                }
            }
        }
    }
}

void BlockLeaps::enter(Cell cell, Pages& pages, Cell slowest) {
    if (cell / BlockOrder::tileCells != tile_) enterTile(cell, pages, slowest);
    block_ = wordOf(cell);
    corner_ = dot(BlockOrder::pointOf(order_.blocksOfTile(tileShape_).places[placeOf(block_)]), {1, mapSide});
    const int shape = around(neighbours / 2).shape;
    for (int i = 0; i < neighbours; ++i) {
        const std::array<const Strikes*, 2> either{&noStrikes, &tables_[tableOf(shape, i, around(i).shape)]};
        strikes_[i] = either[around(i).number >= wordOf(slowest) ? 1 : 0];  // a branch would be unpredictable
    }
}

void BlockLeaps::enterTile(Cell cell, Pages& pages, Cell slowest) {
    constexpr std::array<Interval, 3> thirds{{{0, 1}, {1, mapSide - 1}, {mapSide - 1, mapSide}}};
    tile_ = cell / BlockOrder::tileCells;
    tileShape_ = board_.blockShapeAt(tile_ * BlockOrder::tileCells);
    const Point here = board_.pointAt(cell);
    for (int i = 0; i < neighbours; ++i) {
        const Cell there = board_.cellAt(here + blockSide * blockSide * Point{i % 3 - 1, i / 3 - 1});
        const Cell first = there - there % BlockOrder::tileCells;
        const bool matters = there != offBoard && first + BlockOrder::tileCells > slowest;
        const BlockOrder::Walk& walk = order_.blocksOfTile(board_.blockShapeAt(first));
        for (Coordinate y = thirds[i / 3].begin; y < thirds[i / 3].end; ++y) {
            for (Coordinate x = thirds[i % 3].begin; x < thirds[i % 3].end; ++x) {
                const Cell block =
                    first + wordBits * walk.steps[BlockOrder::placeAt({x + blockSide - 1, y + blockSide - 1})];
                map_[y * mapSide + x] =
                    matters ? Block{wordOf(block), pages.write(block) + plane_, board_.blockShapeAt(block)}
                            : Block{-1, &nowhere_, 0};
            }
        }
    }
}

}  // namespace whorl
