#include "core/engine/plain/block_leaps.hpp"

namespace whorl {

BlockLeaps::BlockLeaps(const Board& board, const std::vector<Point>& leaps, int plane) : board_(board), plane_(plane) {
    std::array<std::array<Point, wordBits>, Board::blockShapes> places{};
    std::array<std::array<int, wordBits>, Board::blockShapes> bits{};
    for (Cell cell = 0; cell < wordBits * wordBits; ++cell) {  // these blocks show every shape
        const Point point = board.pointAt(cell);
        const Point place{point.x % side, point.y % side};
        places[board.blockShapeAt(cell)][placeOf(cell)] = place;
        bits[board.blockShapeAt(cell)][place.y * side + place.x] = placeOf(cell);
    }

    std::vector<std::map<std::size_t, Stroke>> byCell(Board::blockShapes * wordBits);
    for (std::size_t i = 0; i < byCell.size(); ++i) {
        byCell[i][middle] = {};
        for (const Point leap : leaps) {
            const Point to = places[i / wordBits][i % wordBits] + leap + Point{side, side};
            const std::size_t neighbour = to.y / side * 3 + to.x / side;
            Stroke& stroke = byCell[i].try_emplace(neighbour, Stroke{neighbour}).first->second;
            for (int shape = 0; shape < Board::blockShapes; ++shape)
                stroke.masks[shape] |= Word{1} << bits[shape][to.y % side * side + to.x % side];
        }
        strokesPerCell_ = std::max(strokesPerCell_, byCell[i].size());
    }
    for (std::map<std::size_t, Stroke>& strokes : byCell) {
        strokes_.push_back(strokes.extract(middle).mapped());
        for (const auto& [neighbour, stroke] : strokes) strokes_.push_back(stroke);
        // Blank strokes go to different words, so that they need not wait for each other.
        while (strokes_.size() % strokesPerCell_ != 0) strokes_.push_back({strokes_.size() % middle});
    }
}

void BlockLeaps::enter(Cell cell, Pages& pages, Cell finished) {
    const Point point = board_.pointAt(cell);
    const Point here{point.x / side, point.y / side};
    const Point moved = block_ < 0 ? Point{3, 3} : here - place_;
    const std::array<Neighbour, 9> before = around_;
    block_ = wordOf(cell);
    place_ = here;
    for (int i = 0; i < std::ssize(around_); ++i) {
        if (const Point was = Point{i % 3, i / 3} + moved; Window{0, 0, 2, 2}.contains(was.x, was.y)) {
            around_[i] = before[was.y * 3 + was.x];
            continue;
        }
        const Cell there = board_.cellAt(side * (here + Point{i % 3 - 1, i / 3 - 1}));
        const bool matters = there != offBoard && wordOf(there) >= wordOf(finished);
        around_[i] = {matters ? pages.write(there) + plane_ : &nowhere_, board_.blockShapeAt(there)};
    }
}

}  // namespace whorl
