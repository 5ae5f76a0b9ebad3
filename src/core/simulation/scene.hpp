#pragma once

#include <functional>

#include "core/board/region.hpp"
#include "core/board/segment.hpp"
#include "core/game/rules.hpp"
#include "core/grid/index_scheme.hpp"
#include "core/support/progress.hpp"
#include "whorl/simulation.hpp"

namespace whorl {

class Formula;

/// What is to be seen of a simulation, checked.
struct Scene {
    Scene(Simulation played, const Frame& frame, const View& wanted = {});

    /// Under the mex rule the number of indices is only known after playing, and is 1 here.
    [[nodiscard]] IndexScheme scheme() const;

    Simulation simulation;
    const Rules& rules;
    Region region;
    View view;
};

/// Whether a view shows owners alone, so that a formula can stand for its cells.
inline bool takesFormulas(const View& view) { return view.colourBy == ColourBy::owner; }

/// Takes the cells of a scene in path order. Cells that cannot be in the region may be left out, so a segment may be a
/// part of a shell. In a long job the calls come from a second thread, one at a time.
struct SceneConsumer {
    std::function<void(const Segment&)> segment;
    /// If set, it is offered the cells that a formula gives as a whole, and returns the end of those that it takes in
    /// place of their segments. The formula's values are by seat, and shownParts() says which the view shows.
    /// Under a colouring by turn or record it is offered only the empty cells beyond the view's last turn.
    std::function<Cell(const Formula&, Interval cells)> formula = {};
    /// Likewise for those empty cells on a board that has no formulas.
    std::function<Cell(Interval cells)> emptyCells = {};
    std::function<bool(const Segment&)> watch = {};  ///< As Reach has it. It is called on the thread that plays.
    bool quick = false;  ///< Takes a segment in less time than another core would need to fetch it.
    /// If set, each segment first passes through it, on either thread and in any order.
    std::function<SharedSegment(const SharedSegment&)> refine = {};
};

/// Hands over a stretch of the scene, which starts where a segment does, with an engine's values. A played segment is
/// not cut at the stretch's end, and may hold turns that the view leaves out.
void readSeats(const Scene& scene, Interval stretch, const Execution& execution, const SceneConsumer& consumer);

/// The same with the view's indices, and cut at the end.
void play(const Scene& scene, Interval stretch, const Execution& execution, const SceneConsumer& consumer);
void play(const Scene& scene, const Execution& execution, const std::function<void(const Segment&)>& consume);

ColourGrid simulate(const Scene& scene, const Execution& execution);

/// The scheme with its true number of indices, which under the mex rule costs a play of its own.
IndexScheme measuredScheme(const Scene& scene, const Execution& execution);

/// The last shell with a piece after the scene's turns, or the last of the scene if that comes first.
Shell lastBusyShell(const Scene& scene, const Execution& execution);

/// The last turn that places a piece on a cell below the region's end.
Turn lastTurnOf(const Scene& scene, const Execution& execution);

}  // namespace whorl
