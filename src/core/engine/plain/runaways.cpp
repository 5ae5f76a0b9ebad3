// Riders attack from any distance, and can drive a seat so far out that the search would never end. This says when
// such a seat may retire, and when the search must give up.
//
// A leaper beyond the horizon cannot change the wanted cells, but a rider can. A rider is *spent* once it can close no
// new line that comes within the horizon, and a seat is *exposed* while a rider of another seat that attacks it is not
// spent. Nobody retires until every exposed seat has passed the horizon, so retiring never changes a wanted cell.
// The estimate of how the lead will grow only decides whether a job is refused early, and never what is played.
#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/engine/plain/plain_engine.hpp"
#include "core/support/text.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

// A leader may be this many times as far along the path as the slowest seat, plus a head start.
constexpr double leadFactor = 100;
constexpr double headStartOnRuns = 5e10;
constexpr double headStartOnBlocks = 2e8;

/// Whether something holds for each line of a ride that meets a square, given one of the line's points.
template <typename Holds>
bool onEveryLine(Point ride, Interval side, const Holds& holds) {
    for (Coordinate along = side.begin; along < side.end; ++along) {
        for (Coordinate i = 0; i < std::abs(ride.x); ++i) {
            if (!holds(Point{ride.x > 0 ? side.begin + i : side.end - 1 - i, along})) return false;
        }
        for (Coordinate i = 0; i < std::abs(ride.y); ++i) {
            if (!holds(Point{along, ride.y > 0 ? side.begin + i : side.end - 1 - i})) return false;
        }
    }
    return true;
}

}  // namespace

/// The horizon holds only once no rider can close anything more to another seat within it.
bool PlainEngine::mayRetire() {
    if (slowestExposed() < horizon().cell) return false;
    horizon().reached = true;
    return true;
}

Cell PlainEngine::slowestExposed() {
    Cell least = unbounded;
    for (int seat = 0; seat < ownerPlane_; ++seat) {
        for (const int rider : seekers_[seat].riders) {
            if (rider != seat && seekers_[rider].spentWithin < horizon().cell)
                least = std::min(least, seekers_[seat].cursor);
        }
    }
    return least;
}

/// A rider is spent once each of its lines that comes within the horizon is closed, by it or to it.
void PlainEngine::findSpentRiders() {
    const Interval row = board().row(board().shellOf(horizon().cell - 1), 0);
    for (int seat = 0; seat < ownerPlane_; ++seat) {
        Seeker& seeker = seekers_[seat];
        const auto spent = [&](Point ride) {
            return onEveryLine(ride, row, [&](Point point) {
                const auto closes = [&](int rider) { return seekers_[rider].lines.closesLine(point, ride); };
                return closes(seat) || std::ranges::any_of(seeker.riders, closes);
            });
        };
        if (seeker.spentWithin < horizon().cell && std::ranges::all_of(rules().seats[seat].rides, spent))
            seeker.spentWithin = horizon().cell;
    }
}

void PlainEngine::checkLead(Cell cursor) {
    const double headStart = straight_ ? headStartOnRuns : headStartOnBlocks;
    const auto limitAt = [&](Cell slow) { return headStart + leadFactor * static_cast<double>(slow); };
    const auto refuse = [&](std::string_view verdict) {
        throw SearchEnded(fmt::format("the riders have driven one player out to cell {} while another is at cell {}{}",
                                      grouped(cursor), grouped(slowest()), verdict));
    };
    const double lead = static_cast<double>(cursor);
    if (lead > limitAt(slowest())) {
        refuse(
            ", which is past the limit of the search" +
            (needed() < unbounded ? "; the largest frame that can be finished has " + counted(finished_, "cell") : ""));
    }

    // The lead grows as some power of the cursor that holds it up. That is measured over a fourfold growth, and
    // trusted once riders have had time to be spent.
    if (lead < 4 * earlier_.lead) return;
    const Standing now{lead, static_cast<double>(slowestExposed() + 1)};
    const Standing earlier = std::exchange(earlier_, now);
    if (earlier.lead == 0 || lead < std::max(headStart / 256, leadFactor * static_cast<double>(needed()))) return;
    const double power = std::clamp(std::log(lead / earlier.lead) / std::log(now.exposed / earlier.exposed), 1.0, 2.0);
    const auto shareOfLimit = [&](Cell end) {
        return lead * std::pow(static_cast<double>(end) / now.exposed, power) / limitAt(end);
    };
    if (slowestExposed() >= needed() || shareOfLimit(needed()) < 2) return;
    const Cell tooMany = firstWhere({finished_, needed()}, [&](Cell end) { return shareOfLimit(end) > 0.5; });
    refuse(
        fmt::format(", and at that rate would pass the limit of the search; the largest frame that can be finished "
                    "has about {}",
                    counted(std::max(finished_, board().firstCell(board().shellOf(tooMany))), "cell")));
}

}  // namespace whorl
