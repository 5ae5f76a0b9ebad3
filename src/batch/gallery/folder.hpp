#pragma once

#include "batch/gallery/gallery.hpp"

/// A gallery in its output folder. Each file is a batch of its own name in the folder's Ledger.
namespace whorl {

constexpr const char* pageName = "index.html";
constexpr const char* latexName = "figures.tex";
constexpr const char* indexBatch = "index";  ///< Of those two.

/// All that decides the file's bytes.
std::string stampOf(const GalleryFile& file);

/// Each once, by its name.
std::map<std::string, const GalleryFile*> filesOf(const GalleryFigure& figure);

/// The page and the LaTeX, of the figures that the folder holds.
void writeIndexes(const Gallery& gallery, const std::filesystem::path& folder, const Execution& execution);

}  // namespace whorl
