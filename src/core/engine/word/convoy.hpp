#pragma once

#include <string>
#include <unordered_map>

#include "core/engine/word/lanes.hpp"
#include "core/engine/word/seeker.hpp"

namespace whorl {

/// Plans for seats that travel side by side in the same heading, or for one that attacks its own run.
class ConvoyPlanner {
public:
    explicit ConvoyPlanner(const Rules& rules) : rules_(rules) {}

    /// The members are in the order of their next turns, and each has a plan that ignores the others.
    /// Strikes out the cells that they take from each other, and cuts the plans where the first one runs out
    /// or the members part.
    void reconcile(std::span<Seeker* const> members);

private:
    const Formation& formationOf(std::span<Seeker* const> members);

    const Rules& rules_;
    // By side, heading, seats and relative shells. A string is a list of small numbers that has a hash.
    std::unordered_map<std::u16string, Formation> formations_;
    std::u16string key_;
    std::uint64_t formationsMade_ = 0;
    std::vector<Lane> lanes_;
    Memo memo_;
};

}  // namespace whorl
