// A thin ring of shells is compared with the ring a period later, side by side. One step is followed until the rings
// disagree, which is where the next band begins; that band's step is the one that then agrees farthest. Last, each
// wedge is grown from its middle, in all shells of the period, for as long as its rows repeat.
#include "core/proof/outline.hpp"

#include "core/bits/planes.hpp"

namespace whorl {
namespace {

/// A wedge, as the rings show it. Its slopes are in places per period.
struct SeenWedge {
    Side side;
    Coordinate slope = 0;   ///< Of the band before it.
    Coordinate growth = 0;  ///< The slope of the band after it is this much more.
    Coordinate seed = 0;    ///< In the first shell, so many places from here lie in its middle.

    [[nodiscard]] Coordinate seedAt(Shell row, Shell period) const {
        return seed + (2 * slope + growth) * row / (2 * period);
    }
};

class Guesser {
public:
    Guesser(const Board& board, std::span<const Segment> shells, Shell period, std::int64_t& looks)
        : board_(board), shells_(shells), base_(board.shellOf(shells.front().first)), period_(period), looks_(looks) {}

    /// Compares rings of so many shells.
    std::optional<std::vector<SeenWedge>> findWedges(Shell thickness) {
        std::vector<SeenWedge> seen;
        for (int index = 0; index < board_.sides(); ++index) {
            const Side side(board_, index);
            inner_.clear();
            outer_.clear();
            for (Shell row = 0; row < thickness; ++row) {
                inner_.push_back(lineOf(side, row));
                outer_.push_back(lineOf(side, row + period_));
            }
            if (inner_.front().row.way != outer_.front().row.way || !follow(side, seen)) return {};
        }
        return seen;
    }

    std::optional<Outline> outline(std::span<const SeenWedge> seen) {
        Outline result{period_, {}, {}};
        const Interval open{unbounded, -unbounded};
        for (const SeenWedge& wedge : seen) result.bands.push_back({wedge.side.pointAt(period_, wedge.slope), open});
        if (const Side& last = seen.back().side; board_.cornered())
            result.bands.push_back({last.pointAt(period_, period_ * last.growth), open});
        for (std::size_t i = 0; i < seen.size(); ++i) {
            if (!grow(seen[i], result.bands[i], result.bands[(i + 1) % result.bands.size()])) return {};
            result.wedges.push_back({seen[i].side, widthOf(seen[i])});
        }
        for (std::size_t i = 0; i < result.bands.size(); ++i) {
            Interval& across = result.bands[i].across;
            if (i == seen.size() || seen[i].slope == 0) {
                across = {std::min<Coordinate>(across.begin, 0), std::max<Coordinate>(across.end, 1)};
            } else if (across.empty()) {
                across.begin = across.end = (across.begin + across.end) / 2;  // the wedges overlap
            }
        }
        return result;
    }

private:
    /// A row with its values. Its cell numbers are positions in them.
    struct Line {
        const Planes* values = nullptr;
        Row row;
    };

    [[nodiscard]] Line lineOf(const Side& side, Shell index) const {
        Row row = side.row(base_ + index);
        row.origin -= shells_[index].first;
        return {&shells_[index].values, row};
    }

    /// For how many places two lines agree, anticlockwise or, if the way is -1, clockwise.
    Coordinate agree(const Line& a, Coordinate atA, const Line& b, Coordinate atB, Coordinate way, Coordinate most) {
        ++looks_;
        if (!a.row.places.contains(atA) || !b.row.places.contains(atB)) return 0;
        most = std::min(most, way > 0 ? std::min(a.row.places.end - atA, b.row.places.end - atB)
                                      : std::min(atA - a.row.places.begin, atB - b.row.places.begin) + 1);
        const Coordinate found =
            agreement(*a.values, a.row.cellAt(atA), *b.values, b.row.cellAt(atB), way * a.row.way, most);
        looks_ += wordOf(found) * a.values->depth();
        return found;
    }

    /// Where a slope stops carrying the inner ring into the outer, as a place in the outer ring's first shell.
    /// Unbounded if it serves to the end of the side. Gives up once that is no farther than `toBeat`.
    Coordinate reach(Coordinate slope, Coordinate from, Coordinate toBeat) {
        Coordinate limit = unbounded;
        for (Shell i = 0; i < std::ssize(inner_) && limit > toBeat; ++i) {
            const Coordinate shear = slope * i / period_;
            const Interval places = outer_[i].row.places;
            Coordinate place = std::max(from + shear, places.begin);
            place += agree(outer_[i], place, inner_[i], place - slope, 1, limit + shear - place);
            if (place < places.end) limit = std::min(limit, place - shear);
        }
        return limit;
    }

    bool follow(const Side& side, std::vector<SeenWedge>& seen) {
        constexpr Coordinate overlap = 4;
        Coordinate slope = 0;
        Coordinate lastBand = 0;
        for (Coordinate stop = reach(0, 0, -1); stop != unbounded;) {
            Coordinate best = slope;
            Coordinate farthest = stop;
            for (Coordinate next = slope + 1; next <= period_ * side.growth; ++next) {
                const Coordinate toBeat = std::max(farthest, stop + next - slope - 1);
                if (const Coordinate reached = reach(next, stop - overlap, toBeat); reached > toBeat) {
                    best = next;
                    farthest = reached;
                }
            }
            if (best == slope) return false;
            const Coordinate band = stop - slope;
            const Coordinate growth = best - slope;
            Coordinate spare = band - growth - lastBand;
            for (Shell i = 0; i < std::ssize(inner_); ++i) {
                const Coordinate last = band - 1 + slope * i / period_;
                spare = agree(inner_[i], last, inner_[i], last - growth, -1, spare);
            }
            seen.push_back({side, slope, growth, band - growth - spare / 2});
            slope = best;
            lastBand = band;
            stop = farthest;
        }
        return true;
    }

    /// Widens the bands on both sides over whatever does not repeat the wedge's middle.
    bool grow(const SeenWedge& wedge, Band& before, Band& after) {
        for (Shell i = 0; i < period_; ++i) {
            const Line line = lineOf(wedge.side, i);
            const Coordinate first = wedge.seedAt(i, period_);
            const Coordinate end = first + wedge.growth;
            if (first < line.row.places.begin || end > line.row.places.end) return false;
            const Coordinate below = first - 1 - agree(line, first - 1, line, end - 1, -1, unbounded);
            const Coordinate above = end + agree(line, end, line, first, 1, unbounded);
            before.across.end =
                std::max(before.across.end, cross(before.step, wedge.side.pointAt(base_ + i, below)) + 1);
            after.across.begin = std::min(after.across.begin, cross(after.step, wedge.side.pointAt(base_ + i, above)));
        }
        return true;
    }

    Coordinate widthOf(const SeenWedge& wedge) {
        const auto repeatsAfter = [&](Coordinate width) {
            for (Shell i = 0; i < period_; ++i) {
                const Line line = lineOf(wedge.side, i);
                const Coordinate first = wedge.seedAt(i, period_);
                if (agree(line, first, line, first + width, 1, wedge.growth - width) < wedge.growth - width)
                    return false;
            }
            return true;
        };
        Coordinate width = 1;
        while (wedge.growth % width != 0 || !repeatsAfter(width)) ++width;
        return width;
    }

    const Board& board_;
    std::span<const Segment> shells_;
    Shell base_;
    Shell period_;
    std::int64_t& looks_;
    std::vector<Line> inner_;
    std::vector<Line> outer_;
};

}  // namespace

std::optional<Outline> guessOutline(const Board& board, std::span<const Segment> shells, Shell period,
                                    std::int64_t& looks) {
    Guesser guesser(board, shells, period, looks);
    if (!guesser.findWedges(1)) return {};  // most wrong periods fail on a single shell
    const std::optional<std::vector<SeenWedge>> seen = guesser.findWedges(std::ssize(shells) - period);
    return seen ? guesser.outline(*seen) : std::nullopt;
}

}  // namespace whorl
