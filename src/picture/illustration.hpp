#pragma once

#include "picture/picture.hpp"
#include "vector/page.hpp"

/// Where the simulation and the puzzles meet the vector backend.
namespace whorl {

/// The figure of any command but render and animate, without its title.
Illustration illustrate(const Picture& picture, const Stationery& stationery, const Execution& execution);

Illustration illustrateDiagram(const Picture& picture, const Stationery& stationery, const Execution& execution);
Illustration illustratePlate(const Picture& picture, const Stationery& stationery, const Execution& execution);

std::string diagramAsText(const Picture& picture, const Execution& execution);

/// The figure with its title and legend.
Page pageOf(const Picture& picture, const Execution& execution);

}  // namespace whorl
