#include "core/simulation/view_filter.hpp"

#include <cmath>

#include "core/simulation/turn_clock.hpp"

namespace whorl {
namespace {

using Kind = IndexScheme::Kind;

IndexScheme schemeOf(const Rules& rules, const View& view) {
    const int players = rules.players;
    if (!rules.hasPlayers()) return {.kind = Kind::mex, .indices = 1, .hasEmpty = false, .openEnded = true};
    if (view.colourBy == ColourBy::record) return {Kind::record, players, 2 * players + 1};
    if (view.colourBy == ColourBy::turn) return {Kind::lead, players, leadShades + 1};
    return {Kind::owner, players, players + 1};
}

}  // namespace

/// Gives a segment's pieces their indices, in path order. Within a word, a seat's pieces mostly get the same one.
class ViewFilter::IndexWriter {
public:
    IndexWriter(const ViewFilter& filter, const Segment& segment, double lap, Planes& shown)
        : filter_(filter),
          segment_(segment),
          seats_(filter.rules_.count()),
          lap_(lap),
          shown_(shown),
          clock_(segment.before) {}

    void shadeAll() {
        for (; word_ * wordBits < segment_.size && clock_.earliest() <= filter_.lastTurn_; ++word_) {
            for (int seat = 0; seat < seats_; ++seat)
                owned_[seat] = segment_.values.holding(seat + 1, word_ * wordBits);
            shade(lowBits(segment_.size - word_ * wordBits), 0, wordBits);
        }
    }

private:
    /// Those of the cells that lie in a part of the word.
    void shade(Word cells, int first, int width) {
        const Word part = cells & lowBits(width) << first;
        if (shadeEvenly(part)) return;
        // A lead changes slowly, but records may alternate.
        if (width <= 4 || filter_.scheme_.kind != Kind::lead) return shadeSingly(part);
        shade(cells, first, width / 2);
        shade(cells, first + width / 2, width / 2);
    }

    /// Only if the earliest and the latest moment that the counts allow give each seat one index.
    bool shadeEvenly(Word cells) {
        Turn all = 0;
        Turn earliestAfter = std::numeric_limits<Turn>::max();
        for (int seat = 0; seat < seats_; ++seat) {
            all += pieces_[seat] = std::popcount(owned_[seat] & cells);
            earliestAfter = std::min(earliestAfter, clock_.next(seat + 1) + pieces_[seat] * seats_);
        }
        for (int seat = 0; seat < seats_; ++seat) {
            if (pieces_[seat] == 0) continue;
            const Turn first = clock_.next(seat + 1);
            const Turn last = first + (pieces_[seat] - 1) * seats_;
            bool ahead = filter_.scheme_.kind == Kind::record;
            for (int other = 0; ahead && other < seats_; ++other)
                ahead = other == seat || last < clock_.next(other + 1);
            const double lag = clock_.lag(seat + 1);
            const Moment earliest{first, lag - static_cast<double>(all - pieces_[seat]), first < earliestAfter};
            const Moment latest{last, lag + static_cast<double>((pieces_[seat] - 1) * (seats_ - 1)), ahead};
            indices_[seat] = filter_.indexOf(seat, earliest, lap_);
            if (indices_[seat] != filter_.indexOf(seat, latest, lap_)) return false;
        }
        for (int seat = 0; seat < seats_; ++seat) {
            if (pieces_[seat] == 0) continue;
            paint(owned_[seat] & cells, indices_[seat]);
            clock_.count(seat + 1, pieces_[seat]);
        }
        return true;
    }

    void shadeSingly(Word cells) {
        for (; cells != 0; cells &= cells - 1) {
            const Value owner = segment_.values.at(word_ * wordBits + std::countr_zero(cells));
            if (owner == 0) continue;
            // A record has everything farther along placed later.
            const Moment moment{clock_.next(owner), clock_.lag(owner), clock_.next(owner) == clock_.earliest()};
            paint(cells & (0 - cells), filter_.indexOf(owner - 1, moment, lap_));
            clock_.count(owner);
        }
    }

    void paint(Word cells, Value index) {
        for (int plane = 0; plane < shown_.depth(); ++plane) shown_[plane][word_] |= cells * (index >> plane & 1);
    }

    const ViewFilter& filter_;
    const Segment& segment_;
    const int seats_;
    const double lap_;
    Planes& shown_;
    TurnClock clock_;
    std::int64_t word_ = 0;
    std::array<Word, mostSeats> owned_{};
    std::array<Turn, mostSeats> pieces_{};
    std::array<Value, mostSeats> indices_{};
};

ViewFilter::ViewFilter(const Rules& rules, const View& view)
    : rules_(rules), scheme_(schemeOf(rules, view)), lastTurn_(view.turns.value_or(std::numeric_limits<Turn>::max())) {
    for (int seat = 0; seat < rules.count(); ++seat)
        seatsArePlayers_ = seatsArePlayers_ && rules.seats[seat].player == seat;
}

/// Whether the turns of the segment's pieces make no difference.
bool ViewFilter::timeless(const Segment& segment) const {
    if (scheme_.showsTurns()) return false;
    return lastTurn_ == std::numeric_limits<Turn>::max() ||
           std::ranges::max(segment.before) + segment.size <= lastTurn_ / rules_.count();
}

bool ViewFilter::keeps(const Segment& segment) const {
    return seatsArePlayers_ && timeless(segment) && rules_.fixturesIn({segment.first, segment.end()}).empty();
}

Segment ViewFilter::apply(const Segment& segment) const {
    const int depth = scheme_.openEnded ? segment.values.depth() : scheme_.depth();
    Segment shown{segment.first, segment.size, Planes(depth, segment.size)};
    const double lap = 4 * std::sqrt(static_cast<double>(segmentEnd(rules_.board(), segment.first)));
    if (timeless(segment)) {
        copyOwners(segment, shown.values);
    } else if (rules_.hasOwnSpirals() && TurnClock(segment.before).earliest() <= lastTurn_) {
        shadeOwnSpirals(segment, lap, shown.values);
    } else {
        IndexWriter(*this, segment, lap, shown.values).shadeAll();
    }
    for (const Fixture& fixture : rules_.fixturesIn({segment.first, segment.end()})) {
        if (fixture.seat != Fixture::hole)
            shown.values.put(fixture.cell - segment.first, indexOf(fixture.seat, {}, lap));
    }
    return shown;
}

inline Value ViewFilter::indexOf(int seat, Moment moment, double lap) const {
    if (moment.turn > lastTurn_) return 0;
    if (scheme_.kind == Kind::lead)
        return static_cast<Value>(1 + std::min<double>(leadShare(moment.lag / lap) * leadShades, leadShades - 1));
    const int owner = rules_.seats[seat].player + 1;
    return static_cast<Value>(scheme_.kind == Kind::owner || moment.record ? owner : owner + scheme_.players);
}

void ViewFilter::copyOwners(const Segment& segment, Planes& shown) const {
    const std::int64_t words = wordsFor(segment.size);
    for (int plane = 0; seatsArePlayers_ && plane < shown.depth(); ++plane)
        std::copy_n(segment.values[plane], words, shown[plane]);
    std::vector<Word> own(seatsArePlayers_ ? 0 : words);
    for (int seat = 0; !seatsArePlayers_ && seat < rules_.count(); ++seat) {
        std::ranges::fill(own, allBits);
        for (int plane = 0; plane < segment.values.depth(); ++plane) {
            const Word flip = ((seat + 1) >> plane & 1) != 0 ? 0 : allBits;
            std::transform(own.begin(), own.end(), segment.values[plane], own.begin(),
                           [flip](Word so, Word bits) { return so & (bits ^ flip); });
        }
        for (unsigned rest = rules_.seats[seat].player + 1; rest != 0; rest &= rest - 1) {
            Word* const line = shown[std::countr_zero(rest)];
            std::transform(own.begin(), own.end(), line, line, std::bit_or());
        }
    }
}

void ViewFilter::shadeOwnSpirals(const Segment& segment, double lap, Planes& shown) const {
    const std::vector<Turn> turns = turnsIn(segment, rules_);
    std::vector<double> lags(segment.size);
    for (int seat = 0; scheme_.kind == Kind::lead && seat < rules_.count(); ++seat) {
        const std::vector<Turn> visits = visitsOf(seat, segment, rules_);
        for (std::size_t i = 0; i < turns.size(); ++i) lags[i] += static_cast<double>(turns[i] - visits[i]);
    }
    TurnClock after(segment.before);
    after.count(segment.values, {0, segment.size});
    Turn earliestFarther = after.earliest();
    for (std::int64_t i = segment.size; i-- > 0;) {
        if (turns[i] == 0) continue;
        shown.put(i, indexOf(segment.values.at(i) - 1, {turns[i], lags[i] / rules_.count(), turns[i] < earliestFarther},
                             lap));
        earliestFarther = std::min(earliestFarther, turns[i]);
    }
}

}  // namespace whorl
