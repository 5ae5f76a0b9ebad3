// A seat owns a cell exactly if no piece blocks it there in time. A cell near a band keeps its neighbours when the
// band's step carries it outward, and every turn around it is a quadratic in the number of steps. Deep in a wedge it
// may also slide along its row, which is linear, so the two ends of the row speak for all of it.
#include "core/proof/timing.hpp"

#include <array>
#include <map>

namespace whorl {
namespace {

/// The turn on which a seat looks at a cell, and what that gains as the cell moves.
struct Look {
    Turn turn = 0;
    Turn outward = 0;   ///< By the band's step, the first time.
    Turn sideways = 0;  ///< By a width of the wedge after the band.
    int seat = -1;
};

/// The most that a leap changes cross(band.step, point).
Coordinate rangeAcross(const Rules& rules, const Band& band) {
    Coordinate range = 0;
    for (const Seat& seat : rules.seats) {
        for (const Point leap : seat.leaps) range = std::max(range, std::abs(cross(band.step, leap)));
    }
    return range;
}

/// The cells within a leap of a band, and then one width of those deep in the next wedge.
Interval testedAcross(const Rules& rules, const Outline& outline, std::size_t band) {
    Interval across = outline.bands[band].across.widened(rangeAcross(rules, outline.bands[band]));
    if (band < outline.wedges.size()) across.end += outline.wedges[band].width * outline.period;
    return across;
}

class BandTest {
public:
    BandTest(const Rules& rules, const Pattern& pattern, std::size_t band, Shell failure)
        : rules_(rules),
          pattern_(pattern),
          outline_(pattern.outline()),
          index_(band),
          band_(outline_.bands[band]),
          sides_(outline_.sidesOf(band)),
          range_(rangeAcross(rules, band_)),
          tested_(testedAcross(rules, outline_, band)),
          held_(tested_.widened(range_)),
          pieces_(std::bit_ceil(static_cast<std::size_t>(2 * rules.reach + 1))),
          rowMask_(std::ssize(pieces_) - 1),
          perPeriod_(1 / static_cast<double>(outline_.period)),
          failure_(failure) {
        std::map<Point, SeatSet> leapers;
        for (int seat = 0; seat < rules.count(); ++seat) {
            for (const Point leap : rules.seats[seat].leaps)
                leapers[leap] |= rules.seats[seat].victims != 0 ? only(seat) : 0;
            const auto turn = [&](Shell periods) {
                return rules.count() *
                       pattern.before(pattern.board().firstCell(pattern.base() + periods * outline_.period))[seat];
            };
            bends_.push_back(turn(2) - turn(1) - (turn(1) - turn(0)));
        }
        for (const auto& [leap, seats] : leapers) {
            if (seats != 0)
                leaps_.push_back(
                    {sides_.front().shellOf(leap), sides_.back().shellOf(leap), cross(band_.step, leap), seats});
        }
    }

    Shell run(Shell wanted) {
        const Shell first = pattern_.base() + rules_.reach;
        for (Shell shell = pattern_.base(); shell < first + rules_.reach; ++shell) hold(shell);
        for (Shell shell = first; shell < first + outline_.period && failure_ >= wanted; ++shell) {
            hold(shell + rules_.reach);
            test(shell);
        }
        return failure_;
    }

private:
    /// What a leap adds to the shell, as each of the band's sides measures it, and across the band.
    struct Leap {
        Shell onFirstSide = 0;
        Shell onLastSide = 0;
        Coordinate across = 0;
        SeatSet seats = 0;
    };

    /// The copies of a cell along its row in a wedge: how many more there are, and how many each period adds.
    struct Copies {
        Cell now = 0;
        Cell gain = 0;
    };

    /// Visits cells in a range across the band, with their owners' seats, while looks_ holds each seat's look there.
    template <typename Visit>
    void walk(Shell shell, Interval across, const Visit& visit) {
        const Turn seats = rules_.count();
        std::vector<Cell> sideways(seats);
        if (index_ < outline_.wedges.size()) {
            for (const Value value : pattern_.wedgeRow(index_, shell)) {
                if (value != 0) ++sideways[value - 1];
            }
        }
        for (const Side& side : sides_) {
            const Row row = side.row(shell);
            const Interval places = outline_.placesAt(side, shell, band_, across).meet(row.places);
            if (places.empty()) continue;
            const Segment cells = pattern_.segment(row.cellsAt(places));
            Point point = side.pointAt(shell, row.placeOf(cells.first));
            const std::vector<Cell> next = pattern_.before(pattern_.board().cellAt(point + band_.step));
            for (int seat = 0; seat < seats; ++seat) {
                looks_[seat] = {seats * cells.before[seat] + seat, seats * (next[seat] - cells.before[seat]),
                                seats * row.way * sideways[seat], seat};
            }
            values_.resize(cells.size);
            cells.values.read(0, values_);
            for (const Value value : values_) {
                visit(point, value - 1);
                if (value != 0) looks_[value - 1].turn += seats;
                point = point + row.way * side.along;
            }
        }
    }

    Look& pieceAt(Shell shell, Coordinate across) {
        // A quotient by the period. Dividing is slow, and the half keeps it clear of any rounding.
        const Cell place = static_cast<Cell>((static_cast<double>(across - held_.begin) + 0.5) * perPeriod_);
        return pieces_[shell & rowMask_][place];
    }

    void hold(Shell shell) {
        pieces_[shell & rowMask_].assign(held_.size() / outline_.period + 1, {});
        walk(shell, held_, [&](Point point, int owner) {
            if (owner >= 0) pieceAt(shell, cross(band_.step, point)) = looks_[owner];
        });
    }

    void test(Shell shell) {
        Interval deep;
        Cell width = 1;
        Cell gain = 0;
        if (index_ < outline_.wedges.size()) {
            const Band& next = outline_.bandAfter(index_);
            deep = outline_.placesAt(sides_.back(), shell, next, next.across.widened(rangeAcross(rules_, next)));
            width = outline_.wedges[index_].width;
            gain = outline_.growthOf(index_) / width;
        }
        Shell periods = failure_ == unbounded ? unbounded : ceilDiv(failure_ - shell, outline_.period);
        walk(shell, tested_, [&](Point point, int owner) {
            Copies copies;
            if (cross(band_.step, point) >= band_.across.end + range_)
                copies = {(deep.begin - 1 - sides_.back().placeOf(point)) / width, gain};
            periods = testCell(point, owner, copies, periods);
        });
        if (periods != unbounded) failure_ = std::min(failure_, shell + periods * outline_.period);
    }

    /// Lowers a number of periods to those for which a cell and its copies pass.
    Shell testCell(Point point, int owner, Copies copies, Shell periods) {
        const SeatSet attackers = findAttackers(point);
        for (int seat = 0; seat < rules_.count(); ++seat) {
            const bool owns = seat == owner;
            Shell blocked = owns || owner < 0 ? 0 : lasts(looks_[seat], looks_[owner], true, copies, periods);
            forEachSeat(attackers, [&](int attacker) {
                if (!rules_.seats[attacker].attacks(seat) || (!owns && blocked >= periods)) return;
                const Shell kept = lasts(looks_[seat], *earliest_[attacker], !owns, copies, periods);
                if (owns) periods = std::min(periods, kept);
                blocked = std::max(blocked, kept);
            });
            if (!owns) periods = std::min(periods, blocked);
        }
        return periods;
    }

    /// Of a seat's pieces that attack a cell, only the first on the path matters. Moving keeps their order.
    SeatSet findAttackers(Point point) {
        const Shell onFirstSide = sides_.front().shellOf(point);
        const Shell onLastSide = sides_.back().shellOf(point);
        const Coordinate across = cross(band_.step, point);
        SeatSet attackers = 0;
        for (const Leap& leap : leaps_) {
            const Look& piece =
                pieceAt(std::max(onFirstSide - leap.onFirstSide, onLastSide - leap.onLastSide), across - leap.across);
            if (piece.seat < 0 || (leap.seats & only(piece.seat)) == 0) continue;
            if ((attackers & only(piece.seat)) == 0 || piece.turn < earliest_[piece.seat]->turn)
                earliest_[piece.seat] = &piece;
            attackers |= only(piece.seat);
        }
        return attackers;
    }

    /// For how many periods a piece stays early for a look, or stays late.
    [[nodiscard]] Shell lasts(const Look& look, const Look& piece, bool early, Copies copies, Shell enough) const {
        const Turn sign = early ? 1 : -1;
        const Margin first{sign * (look.turn - piece.turn) + (early ? 0 : 1), sign * (look.outward - piece.outward),
                           sign * (bends_[look.seat] - bends_[piece.seat])};
        const Turn sideways = sign * (look.sideways - piece.sideways);
        if (sideways >= 0) return first.lasts(enough);
        return Margin{first.now + copies.now * sideways, first.gain + copies.gain * sideways, first.bend}.lasts(enough);
    }

    const Rules& rules_;
    const Pattern& pattern_;
    const Outline& outline_;
    std::size_t index_;
    const Band& band_;
    std::vector<Side> sides_;
    Coordinate range_;
    Interval tested_;
    Interval held_;
    std::vector<Leap> leaps_;
    std::vector<Turn> bends_;                ///< By seat, the second difference of any of its turns.
    std::vector<std::vector<Look>> pieces_;  ///< The shells within a leap, each across the band.
    Shell rowMask_;
    double perPeriod_;
    std::vector<Value> values_;
    std::array<Look, mostSeats> looks_{};
    std::array<const Look*, mostSeats> earliest_{};
    Shell failure_;
};

}  // namespace

bool hasRoom(const Rules& rules, const Outline& outline, Shell base) {
    for (std::size_t i = 0; i < outline.wedges.size(); ++i) {
        const Coordinate range =
            std::max(rangeAcross(rules, outline.bands[i]), rangeAcross(rules, outline.bandAfter(i)));
        const Coordinate needed = 2 * ceilDiv(range, outline.period) + outline.wedges[i].width;
        for (Shell shell = base; shell < base + outline.period; ++shell) {
            if (outline.placesOf(i, shell).size() < needed) return false;
        }
    }
    return true;
}

Cell cellsToTest(const Rules& rules, const Outline& outline) {
    Cell cells = 0;
    for (std::size_t band = 0; band < outline.bands.size(); ++band) cells += testedAcross(rules, outline, band).size();
    return cells;
}

Shell firstFailure(const Rules& rules, const Pattern& pattern, Shell wanted) {
    Shell failure = unbounded;
    for (std::size_t band = 0; band < pattern.outline().bands.size() && failure >= wanted; ++band)
        failure = BandTest(rules, pattern, band, failure).run(wanted);
    return failure < wanted ? pattern.base() : failure;
}

}  // namespace whorl
