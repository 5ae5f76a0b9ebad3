#include "core/simulation/view_filter.hpp"

#include <cmath>

#include "core/simulation/turn_clock.hpp"

namespace whorl {
namespace {

using Kind = IndexScheme::Kind;

IndexScheme schemeOf(const Rules& rules, const View& view) {
    const int players = rules.players;
    if (rules.rule == Rule::mex) return {Kind::mex, 0, 1};
    if (view.colourBy == ColourBy::record) return {Kind::record, players, 2 * players + 1};
    if (view.colourBy == ColourBy::turn) return {Kind::lead, players, leadShades + 1};
    return {Kind::owner, players, players + 1};
}

void paint(Planes& planes, std::int64_t word, Word cells, Value index) {
    for (unsigned rest = index; rest != 0; rest &= rest - 1) planes[std::countr_zero(rest)][word] |= cells;
}

}  // namespace

ViewFilter::ViewFilter(const Rules& rules, const View& view)
    : rules_(rules), scheme_(schemeOf(rules, view)), lastTurn_(view.turns.value_or(std::numeric_limits<Turn>::max())) {
    for (int seat = 0; seat < rules.count(); ++seat)
        seatsArePlayers_ = seatsArePlayers_ && rules.seats[seat].player == seat;
}

/// Whether the turns of the segment's pieces make no difference.
bool ViewFilter::timeless(const Segment& segment) const {
    if (scheme_.kind != Kind::owner) return scheme_.kind == Kind::mex;
    return lastTurn_ == std::numeric_limits<Turn>::max() ||
           std::ranges::max(segment.before) + segment.size <= lastTurn_ / rules_.count();
}

bool ViewFilter::keeps(const Segment& segment) const {
    return seatsArePlayers_ && timeless(segment) && rules_.fixturesIn({segment.first, segment.end()}).empty();
}

Segment ViewFilter::apply(const Segment& segment) const {
    const int depth = scheme_.kind == Kind::mex ? segment.values.depth() : scheme_.depth();
    Segment shown{segment.first, segment.size, Planes(depth, segment.size)};
    const double lap = 4 * std::sqrt(static_cast<double>(segmentEnd(rules_.board(), segment.first)));
    if (timeless(segment)) {
        copyOwners(segment, shown.values);
    } else if (rules_.hasOwnSpirals() && TurnClock(segment.before).earliest() <= lastTurn_) {
        shadeOwnSpirals(segment, lap, shown.values);
    } else {
        shadeByWords(segment, lap, shown.values);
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

// Within a word, a seat's pieces mostly get one index. That is certain if the earliest and the latest moment that the
// word's counts allow give the same one.
void ViewFilter::shadeByWords(const Segment& segment, double lap, Planes& shown) const {
    const int seats = rules_.count();
    TurnClock clock(segment.before);
    std::array<Word, mostPlayers> owned{};
    std::array<Turn, mostPlayers> pieces{};
    std::array<Value, mostPlayers> indices{};
    for (std::int64_t word = 0; word * wordBits < segment.size && clock.earliest() <= lastTurn_; ++word) {
        Turn all = 0;
        Turn earliestAfter = std::numeric_limits<Turn>::max();
        for (int seat = 0; seat < seats; ++seat) {
            owned[seat] = segment.values.holding(seat + 1, word * wordBits) & lowBits(segment.size - word * wordBits);
            all += pieces[seat] = std::popcount(owned[seat]);
            earliestAfter = std::min(earliestAfter, clock.next(seat + 1) + pieces[seat] * seats);
        }
        bool even = true;
        for (int seat = 0; even && seat < seats; ++seat) {
            if (pieces[seat] == 0) continue;
            const Turn first = clock.next(seat + 1);
            const Turn last = first + (pieces[seat] - 1) * seats;
            bool ahead = true;
            for (int other = 0; other < seats; ++other)
                ahead = ahead && (other == seat || last < clock.next(other + 1));
            const double lag = clock.lag(seat + 1);
            indices[seat] =
                indexOf(seat, {first, lag - static_cast<double>(all - pieces[seat]), first < earliestAfter}, lap);
            even = indices[seat] ==
                   indexOf(seat, {last, lag + static_cast<double>(pieces[seat] * (seats - 1)), ahead}, lap);
        }
        for (int seat = 0; even && seat < seats; ++seat) {
            paint(shown, word, owned[seat], indices[seat]);
            clock.count(seat + 1, pieces[seat]);
        }
        for (std::int64_t i = word * wordBits; !even && i < std::min((word + 1) * wordBits, segment.size); ++i) {
            const Value owner = segment.values.at(i);
            if (owner == 0) continue;
            // A record has everything farther along placed later.
            shown.put(i, indexOf(owner - 1,
                                 {clock.next(owner), clock.lag(owner), clock.next(owner) == clock.earliest()}, lap));
            clock.count(owner);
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
