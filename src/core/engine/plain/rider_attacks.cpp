#include "core/engine/plain/rider_attacks.hpp"

#include <utility>

namespace whorl {

RiderAttacks::RiderAttacks(const Board& board, const std::vector<Point>& rides)
    : heading_(board.straight() ? board.runAt(0).step : Point{1, 0}) {
    for (Cell cell = 0; cell < board.firstCell(3); ++cell) {  // two shells show every heading
        const Point heading = board.straight() ? board.runAt(cell).step : heading_;
        std::vector<Table>& tables = tables_[slotOf(heading)];
        if (!tables.empty()) continue;
        for (const Point ride : rides) {
            const RideLines lines(ride, heading);
            tables.push_back({ride, lines, std::vector<Indices>(lines.families())});
        }
    }
}

bool RiderAttacks::add(Point rider) {
    if ((read(rider, heading_).all & 1) != 0) return false;
    for (std::vector<Table>& tables : tables_) {
        for (Table& table : tables) {
            const RideLines::Name name = table.lines.nameOf(rider);
            table.families[name.family].insert(name.index);
        }
    }
    bands_ = {};
    return true;
}

bool RiderAttacks::closes(Point point) const { return (read(point, heading_).any & 1) != 0; }

bool RiderAttacks::closesLine(Point point, Point ride) const {
    return std::ranges::any_of(tables_[slotOf(heading_)], [&](const Table& table) {
        const RideLines::Name name = table.lines.nameOf(point);
        return table.ride == ride && (table.families[name.family].from(name.index) & 1) != 0;
    });
}

RiderAttacks::Reading RiderAttacks::read(Point start, Point heading) const {
    Reading reading;
    for (const Table& table : tables_[slotOf(heading)]) {
        const RideLines::Name name = table.lines.nameOf(start);
        Word closed = 0;
        if (table.lines.parallel()) {
            const std::int64_t period = table.lines.families();
            for (std::int64_t i = 0, family = name.family; i < std::min(period, wordBits); ++i) {
                closed |= (table.families[family].from(name.index) & 1) << i;
                family = family + 1 == period ? 0 : family + 1;
            }
            for (std::int64_t filled = period; filled < wordBits; filled *= 2) closed |= closed << filled;
            reading.wholeRun = reading.wholeRun || (closed == allBits && period <= wordBits);
        } else {
            closed = table.families[name.family].from(name.index);
        }
        reading.any |= closed;
        reading.all &= closed;
    }
    return reading;
}

RiderAttacks::Reading RiderAttacks::readBlock(Point corner) {
    constexpr Coordinate side = BlockOrder::side;
    const Point band{corner.x - placeOf(corner.x), corner.y};
    const bool known = std::exchange(bands_[placeOf(corner.y) / side], band) == band;
    Reading block{.all = 0};
    for (Coordinate y = 0; y < side; ++y) {
        Reading& row = rows_[placeOf(corner.y) + y];
        if (!known) row = read(band + Point{0, y}, heading_);
        block.any |= (row.any >> placeOf(corner.x) & lowBits(side)) << y * side;
        block.all |= (row.all >> placeOf(corner.x) & lowBits(side)) << y * side;
    }
    return block;
}

void RiderAttacks::Indices::insert(std::int64_t index) {
    if (words_.empty()) lowest_ = index;
    while (wordOf(index - lowest_) < 1 || wordOf(index - lowest_) + 1 >= std::ssize(words_)) {
        const std::int64_t more = std::ssize(words_) / 2 + 2;
        words_.insert(words_.begin(), more, 0);
        words_.insert(words_.end(), more, 0);
        lowest_ -= more * wordBits;
    }
    setBit(words_.data(), index - lowest_);
}

Word RiderAttacks::Indices::from(std::int64_t index) const {
    const std::int64_t word = wordOf(index - lowest_);
    return word < 0 || word + 1 >= std::ssize(words_) ? 0 : bitsAt(words_.data(), index - lowest_);
}

}  // namespace whorl
