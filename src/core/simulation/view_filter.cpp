#include "core/simulation/view_filter.hpp"

#include <cmath>

namespace whorl {

ViewFilter::ViewFilter(std::unique_ptr<Engine> owners, const Scene& scene)
    : owners_(std::move(owners)),
      board_(scene.rules.board()),
      scheme_(scene.scheme()),
      lastTurn_(scene.view.turns.value_or(unbounded)),
      clock_(scheme_.players) {}

Segment ViewFilter::next() {
    const Cell first = finished_;
    finished_ = segmentEnd(board_, first);
    Segment shaded{first, finished_ - first, Planes(scheme_.depth(), finished_ - first)};
    if (clock_.earliest() > lastTurn_) return shaded;

    Segment segment = owners_->next();
    if (keepsOwners(segment)) return segment;
    values_.resize(segment.size);
    segment.values.read(0, values_);
    const double lap = 4 * std::sqrt(static_cast<double>(finished_));
    for (Value& value : values_) {
        const Value owner = value;
        if (owner == 0) continue;
        value = clock_.next(owner) > lastTurn_ ? 0 : shade(owner, lap);
        clock_.count(owner);
    }
    shaded.values.write(0, values_);
    return shaded;
}

/// If so, the segment has been counted.
bool ViewFilter::keepsOwners(const Segment& segment) {
    if (scheme_.kind != IndexScheme::Kind::owner) return false;
    TurnClock after = clock_;
    after.count(segment.values, {0, segment.size});
    for (int owner = 1; owner <= scheme_.players; ++owner) {
        if (after.next(owner) != clock_.next(owner) && after.next(owner) - scheme_.players > lastTurn_) return false;
    }
    clock_ = after;
    return true;
}

inline Value ViewFilter::shade(Value owner, double lap) const {
    if (scheme_.kind == IndexScheme::Kind::owner) return owner;
    if (scheme_.kind == IndexScheme::Kind::record) return clock_.record(owner) ? owner : owner + scheme_.players;
    return static_cast<Value>(1 + leadShare(clock_.lag(owner) / lap) * leadShades);
}

}  // namespace whorl
