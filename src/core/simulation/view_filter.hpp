#pragma once

#include "core/simulation/scene.hpp"
#include "core/simulation/turn_clock.hpp"

namespace whorl {

/// Turns an engine's owners into the indices of a view: it leaves out later turns, and shades records or leads.
class ViewFilter final : public Engine {
public:
    ViewFilter(std::unique_ptr<Engine> owners, const Scene& scene);

    Segment next() override;

private:
    [[nodiscard]] bool keepsOwners(const Segment& segment);
    [[nodiscard]] Value shade(Value owner, double lap) const;

    std::unique_ptr<Engine> owners_;
    const Board& board_;
    IndexScheme scheme_;
    Turn lastTurn_;
    TurnClock clock_;
    Cell finished_ = 0;
    std::vector<Value> values_;
};

}  // namespace whorl
