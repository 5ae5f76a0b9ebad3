#pragma once

#include "print/canvas/legend.hpp"
#include "print/canvas/page.hpp"
#include "query/options/job.hpp"

/// Where the simulation and the puzzles meet the vector backend.
namespace whorl {

/// The figure of a job that has a page, without its title, as wide as the settings says.
FigureWithLegend illustrate(const Job& job, const PageSettings& settings, const Execution& execution);
FigureWithLegend illustrate(const Diagram& job, const PageSettings& settings, const Execution& execution);
FigureWithLegend illustrate(const Plate& job, const PageSettings& settings, const Execution& execution);
FigureWithLegend illustrate(const TheoremFigure& job, const PageSettings& settings, const Execution& execution);
int columnsOf(const Plate& plate);
Theorem theoremOf(const TheoremFigure& job, const Execution& execution);

std::string diagramAsText(const Diagram& job, const Execution& execution);

/// It is asked again, with less room, if its figure is too tall for the paper.
using Illustrator = std::function<FigureWithLegend(const PageSettings&)>;
Illustrator illustratorOf(const Job& job, const Execution& execution);

/// Writes an illustration with the job's title and legend. It is made only once the file and the font are ready.
void drawPage(const Job& job, const Recipe& recipe, const std::filesystem::path& path, const Illustrator& illustrator,
              const Execution& execution);
void drawPage(const Job& job, const Recipe& recipe, std::string_view format, OutputFile& file,
              const Illustrator& illustrator, const Execution& execution);

}  // namespace whorl
