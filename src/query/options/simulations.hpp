#pragma once

#include "core/game/rules.hpp"
#include "core/support/recent.hpp"
#include "whorl/jobs.hpp"

namespace whorl {

/// The games that were asked about last, so that equal games share what is known of them. Safe for many threads.
class Simulations {
public:
    explicit Simulations(Simulator make = {}, std::size_t most = SIZE_MAX) : make_(std::move(make)), known_(most) {}

    /// The game is now the last to be forgotten.
    Simulation open(const Game& game) {
        Simulation simulation = borrow(game);
        known_.keep(Rules(game), simulation);
        return simulation;
    }

    /// For a passing question, such as for a thumbnail, which makes no other game forgotten.
    Simulation borrow(const Game& game) {
        const std::optional<Simulation> known = known_.find(Rules(game));
        return known ? known->renamed(game) : make_ ? make_(game) : Simulation(game);
    }

    void clear() { known_.clear(); }

private:
    Simulator make_;
    Recent<Rules, Simulation> known_;
};

/// Opens games in Simulations of its own.
inline Simulator sharing(Simulator make) {
    return std::bind_front(&Simulations::open, std::make_shared<Simulations>(std::move(make)));
}

}  // namespace whorl
