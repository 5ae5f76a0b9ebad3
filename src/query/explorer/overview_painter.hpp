#pragma once

#include "core/overview/viewport.hpp"
#include "core/simulation/scene.hpp"
#include "core/support/recent.hpp"
#include "raster/colour_table.hpp"

namespace whorl::explorer {

/// Takes runs of pixels, one call at a time. A run is its first pixel's place, counted row by row from the top, and
/// its length, and then red, green, blue and alpha for each pixel. Each of these is four bytes, the lowest first.
using TakeRuns = std::function<void(std::string_view runs)>;

/// Draws overviews, and hands their pixels over as they are finished. It keeps each index's share of each pixel for
/// the latest ones, and so can colour those again without playing. Safe for many threads.
class OverviewPainter {
public:
    /// The key stands for the scene and the viewport. A pixel that never comes is transparent.
    void paint(const std::string& key, const Scene& scene, const Viewport& viewport, const ColourTable& colours,
               const TakeRuns& take, const Execution& execution);

    void forget() { drawn_.clear(); }

    class Shares;

private:
    Recent<std::string, std::shared_ptr<const Shares>> drawn_{2};  // null for one that was drawn straight in colour
};

}  // namespace whorl::explorer
