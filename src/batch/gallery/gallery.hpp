#pragma once

#include "query/options/job.hpp"

namespace whorl {

/// One file to be drawn.
struct GalleryFile {
    std::string path;  ///< Within the output folder.
    Recipe recipe;     ///< In the form that stands on its own.
};

struct GalleryFigure {
    std::string name;
    std::string group;  ///< The name in the gallery file, which a sweep extends.
    std::string caption;
    std::string latex;  ///< If not empty, it takes the caption's place in LaTeX as it is.
    std::string credit;
    std::vector<GalleryFile> downloads;
    GalleryFile thumbnail;
    GalleryFile print;  ///< What LaTeX includes; often one of the downloads.
};

struct Gallery {
    std::string title;
    std::vector<GalleryFigure> figures;
};

/// Checks the whole file. Errors name the source and the line. Palette files are looked for beside the source.
Gallery parseGallery(std::string_view text, const std::filesystem::path& source);

/// Adds a figure's thumbnail and its file for print, given its downloads.
void addCompanions(GalleryFigure& figure);

/// Draws what is missing or out of date, or just one figure, and then the page and the LaTeX. If a figure fails,
/// the others are still drawn, and it throws at the end.
void buildGallery(const Gallery& gallery, const std::filesystem::path& folder, const std::string& only,
                  const Simulator& simulator, const Execution& execution);

std::string galleryPage(const Gallery& gallery);
std::string galleryLatex(const Gallery& gallery);

}  // namespace whorl
