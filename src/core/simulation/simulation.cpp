#include "whorl/simulation.hpp"

#include "core/grid/painter.hpp"
#include "core/simulation/history.hpp"
#include "core/simulation/scene.hpp"
#include "whorl/error.hpp"

namespace whorl {

Simulation::Simulation(const Game& game, const SimulationOptions& options)
    : game_(std::make_shared<const Game>(game)), history_(std::make_shared<History>(game, options)) {}

Simulation Simulation::renamed(const Game& game) const {
    if (Rules(game) != history_->rules()) throw UsageError("that is another game");
    Simulation same = *this;
    same.game_ = std::make_shared<const Game>(game);
    return same;
}

ColourGrid Simulation::grid(const Frame& frame, const View& view, const Execution& execution) const {
    return simulate(Scene(*this, frame, view), execution);
}

ColourGrid simulate(const Scene& scene, const Execution& execution) {
    Painter painter(scene.region, scene.scheme());
    play(scene, execution, [&](const Segment& segment) { painter.paint(segment); });
    return painter.finish();
}

}  // namespace whorl
