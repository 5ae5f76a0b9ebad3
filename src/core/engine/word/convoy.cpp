#include "core/engine/word/convoy.hpp"

namespace whorl {

const Formation& ConvoyPlanner::formationOf(std::span<Seeker* const> members) {
    const Run& run = members[0]->run();
    key_.clear();
    for (const std::int64_t part : {std::int64_t{run.side}, run.step.x, run.step.y})
        key_ += static_cast<char16_t>(part);
    for (const Seeker* const member : members) {
        key_ += static_cast<char16_t>(member->seat());
        key_ += static_cast<char16_t>(member->shell() - members[0]->shell());
    }
    if (const auto known = formations_.find(key_); known != formations_.end()) return known->second;

    constexpr std::size_t mostFormations = 1 << 14;
    if (formations_.size() >= mostFormations) formations_.clear();
    const Point normal = rules_.board().normals()[run.side];
    std::vector<std::vector<Strike>> strikes(members.size());
    for (std::size_t from = 0; from < members.size(); ++from) {
        const Seat& seat = rules_.seats[members[from]->seat()];
        for (std::size_t to = 0; to < members.size(); ++to) {
            const Shell outward = members[to]->shell() - members[from]->shell();
            const int lane = static_cast<int>(to);
            if (outward == 0 && to != from) strikes[from].push_back({lane, 0});
            if (!seat.attacks(members[to]->seat())) continue;
            for (const Point leap : seat.leaps) {
                const int along = static_cast<int>(dot(measureAlong(run.step), leap));
                if (dot(normal, leap) == outward && (to != from || along > 0)) strikes[from].push_back({lane, along});
            }
        }
    }
    return formations_.try_emplace(key_, ++formationsMade_, std::move(strikes)).first->second;
}

void ConvoyPlanner::reconcile(std::span<Seeker* const> members) {
    const Run& common = members[0]->run();
    lanes_.clear();
    for (Seeker* const member : members) {
        const Cell origin = common.project(member->run().pointAt(member->planOrigin()));
        const Interval claim = member->claim().shifted(origin - member->planOrigin());
        lanes_.push_back({member->planBits(), origin, claim.begin, member->hasPlan() ? claim.end : claim.begin});
    }
    const std::int64_t turns = playLanes(formationOf(members), lanes_, memo_);
    const std::int64_t size = std::ssize(members);
    for (std::int64_t i = 0; i < size; ++i) {
        members[i]->shortenPlan(lanes_[i].cursor - lanes_[i].origin + members[i]->planOrigin(),
                                (turns + size - 1 - i) / size);
    }
}

}  // namespace whorl
