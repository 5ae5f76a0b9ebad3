#pragma once

#include "print/canvas/legend.hpp"
#include "print/canvas/page.hpp"
#include "query/options/job.hpp"
#include "raster/raster.hpp"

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

/// The title, the illustration and perhaps its legend, at the size and within the margin that the job asks for.
Page laidOut(const Job& job, PageSettings settings, bool withLegend, const Illustrator& illustrator);

/// What stands under each panel: its title, or else whatever sets it apart from the others.
/// Where the armies differ, the captions name the pieces, and the players' names are left without them for the legend.
std::vector<std::string> captionPanels(std::vector<Job>& panels, bool withLegend);

/// The picture's title as a strip to stand above frames of that size. It has no rows if there is no title.
Image bannerOf(const Animation& job, Size frame);

/// The banner, and under it a frame of the same width in true colour.
Raster underBanner(const Image& banner, Raster frame);

}  // namespace whorl
