// From one period to the next, a stretch's ends and its crossings with straight lines all move by fixed amounts. So the
// cells within some half-planes are sums over arithmetic progressions, which repeat modulo the stretch's block.
#include <numeric>

#include "core/proof/pattern.hpp"

namespace whorl {

/// A position in a stretch, as a function of the term.
struct StretchLimit {
    Cell start = 0;
    Cell slope = 0;

    [[nodiscard]] Cell at(Cell term) const { return start + slope * term; }
};

namespace {

/// The first later term at which `a > b` changes its truth.
Cell nextCrossing(const StretchLimit& a, const StretchLimit& b, Cell term) {
    const Cell gap = a.at(term) - b.at(term);
    const Cell slope = a.slope - b.slope;
    if (gap > 0) return slope < 0 ? term + ceilDiv(gap, -slope) : unbounded;
    return slope > 0 ? term + -gap / slope + 1 : unbounded;
}

}  // namespace

class StretchCounter {
public:
    StretchCounter(const Pattern& pattern, std::span<const HalfPlane> within)
        : counts(pattern.values_), pattern_(pattern), within_(within) {}

    void add(const Pattern::Stretch& stretch, Interval periods) {
        // Periods this far apart move every crossing by whole cells.
        Cell stride = 1;
        for (const HalfPlane& half : within_) {
            if (const Coordinate rise = dot(half.normal, stretch.step); rise != 0) stride = std::lcm(stride, rise);
            stride = std::min(stride, periods.size());
        }
        for (Cell first = periods.begin; first < periods.begin + stride; ++first)
            addBetweenLimits(stretch, setLimits(stretch, first, stride, ceilDiv(periods.end - first, stride)));
    }

    std::vector<Cell> counts;

private:
    /// Term t stands for period first + t * stride. Returns the terms that the half-planes along the stretch allow.
    Interval setLimits(const Pattern::Stretch& stretch, Cell first, Cell stride, Cell count) {
        Interval terms{0, count};
        begins_.assign(1, {});
        ends_.assign(1, {stretch.length + first * stretch.growth, stride * stretch.growth});
        for (const HalfPlane& half : within_) {
            const Coordinate rise = dot(half.normal, stretch.step);
            const Coordinate room =
                std::clamp(half.most, -unbounded, unbounded) - dot(half.normal, stretch.start + first * stretch.drift);
            const Coordinate gain = -dot(half.normal, stretch.drift) * stride;
            if (rise > 0) {
                ends_.push_back({floorDiv(room, rise) + 1, gain / rise});
            } else if (rise < 0) {
                begins_.push_back({ceilDiv(-room, -rise), gain / rise});
            } else {
                const Cell crossing = nextCrossing({room + 1, gain}, {}, 0);
                terms = terms.meet(room >= 0 ? Interval{0, crossing} : Interval{crossing, count});
            }
        }
        return terms;
    }

    void addBetweenLimits(const Pattern::Stretch& stretch, Interval terms) {
        for (Cell term = terms.begin; term < terms.end;) {
            const auto position = [&](const StretchLimit& limit) { return limit.at(term); };
            const StretchLimit begin = std::ranges::max(begins_, {}, position);
            const StretchLimit end = std::ranges::min(ends_, {}, position);
            Cell until = std::min(terms.end, nextCrossing(end, begin, term));
            for (const StretchLimit& other : begins_) until = std::min(until, nextCrossing(other, begin, term));
            for (const StretchLimit& other : ends_) until = std::min(until, nextCrossing(end, other, term));
            if (end.at(term) > begin.at(term)) {
                addUpTo(stretch, begin, {term, until}, -1);
                addUpTo(stretch, end, {term, until}, 1);
            }
            term = until;
        }
    }

    /// Adds, or takes away, the cells before a limit.
    void addUpTo(const Pattern::Stretch& stretch, const StretchLimit& limit, Interval terms, Cell sign) {
        const Cell cycle = stretch.width / std::gcd(stretch.width, limit.slope);
        for (Cell term = terms.begin; term < std::min(terms.end, terms.begin + cycle); ++term) {
            const Cell times = ceilDiv(terms.end - term, cycle);
            const Cell least = limit.at(limit.slope < 0 ? term + (times - 1) * cycle : term);
            pattern_.tally(stretch, least, sign * times, counts);
            pattern_.tally(stretch, std::abs(limit.slope) * cycle, sign * (times * (times - 1) / 2), counts);
        }
    }

    const Pattern& pattern_;
    std::span<const HalfPlane> within_;
    std::vector<StretchLimit> begins_;
    std::vector<StretchLimit> ends_;
};

std::vector<Cell> Pattern::count(Interval shells, std::span<const HalfPlane> within) const {
    StretchCounter counter(*this, within);
    const Shell period = outline_.period;
    for (Shell shell = shells.begin; shell < std::min(shells.end, shells.begin + period); ++shell) {
        const Shell first = floorDiv(shell - base_, period);
        for (const Stretch& stretch : phases_[shell - base_ - first * period].stretches)
            counter.add(stretch, {first, first + ceilDiv(shells.end - shell, period)});
    }
    return counter.counts;
}

}  // namespace whorl
