#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/board/block_order.hpp"
#include "core/engine/ride_lines.hpp"

namespace whorl {

/// The lines that one seat's riders have closed. They are kept once for each heading that the path takes,
/// so that any run can be read a word at a time.
class RiderAttacks {
public:
    RiderAttacks(const Board& board, const std::vector<Point>& rides);

    /// The 64 cells from a point of a run onward.
    struct Reading {
        Word any = 0;           ///< On some closed line.
        Word all = allBits;     ///< Where another rider would close nothing new.
        bool wholeRun = false;  ///< The run itself is a closed line.
    };

    /// Says whether that closed a new line.
    bool add(Point rider);
    [[nodiscard]] bool closes(Point point) const;
    /// Whether the whole line of a ride through a point is closed, by that very ride.
    [[nodiscard]] bool closesLine(Point point, Point ride) const;
    [[nodiscard]] Reading read(Point start, Point heading) const;
    /// On a board without runs: the 8 x 8 cells from a corner, row by row.
    [[nodiscard]] Reading readBlock(Point corner);

private:
    /// A set of whole numbers of either sign.
    class Indices {
    public:
        void insert(std::int64_t index);
        [[nodiscard]] Word from(std::int64_t index) const;

    private:
        std::int64_t lowest_ = 0;
        std::vector<Word> words_;  // the first and last stay 0
    };

    struct Table {
        Point ride;
        RideLines lines;
        std::vector<Indices> families;
    };

    static constexpr int slotOf(Point heading) { return static_cast<int>(3 * heading.y + heading.x + 4); }

    // What was last read of a tile's rows, and from which corners. That serves the blocks beside a block too.
    std::array<Reading, wordBits> rows_;
    std::array<std::optional<Point>, BlockOrder::side> bands_;
    Point heading_;                             // any one; without runs, that of a row
    std::array<std::vector<Table>, 9> tables_;  // by heading, then by ride
};

}  // namespace whorl
