#pragma once

#include "jobs/recipe/picture.hpp"
#include "render/vector/page.hpp"

/// Where the simulation and the puzzles meet the vector backend.
namespace whorl {

/// The figure of any command but render and animate, without its title, as wide as the stationery says.
FigureWithLegend illustrate(const Picture& asked, const Stationery& stationery, const Execution& execution);

FigureWithLegend illustrateDiagram(const Picture& picture, const Stationery& stationery, const Execution& execution);
FigureWithLegend illustratePlate(const Picture& picture, const Stationery& stationery, const Execution& execution);

int columnsOf(const Plate& plate);

std::string diagramAsText(const Picture& picture, const Execution& execution);

/// It is asked again, with a smaller Stationery::width, if its figure is too tall for the paper.
using Illustrator = std::function<FigureWithLegend(const Stationery&)>;

/// Writes an illustration with the picture's title and legend. It is made only once the file and the font are ready.
void drawPage(const Picture& picture, const std::filesystem::path& path, const Illustrator& illustrator,
              const Execution& execution);

}  // namespace whorl
