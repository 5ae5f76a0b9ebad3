#pragma once

#include "query/options/job.hpp"
#include "system/output.hpp"
#include "whorl/jobs.hpp"

namespace whorl {

/// A completed job, with the recipe that its file is to carry.
void draw(const Job& job, const Recipe& recipe, const std::filesystem::path& path, const Execution& execution);

// A frame's indices as data, row by row from the top. Places outside the frame have the next index after the last.

/// NumPy's format, with one byte for each cell, or two if the values need them.
void writeNpy(const Scene& scene, OutputFile& file, const Execution& execution);
void writeCsv(const Scene& scene, OutputFile& file, const Execution& execution);

/// The cell at the top left of a rendering, for whoever reads its pixels as data. Nothing for an overview.
std::optional<Point> topLeftOf(const Render& job);
/// "x = -5, y = 5 (cell 100)"
std::string placeInWords(Point point, const Subject& subject);

}  // namespace whorl
