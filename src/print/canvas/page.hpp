#pragma once

#include <string>
#include "print/canvas/canvas.hpp"
#include "print/canvas/figure.hpp"
#include "system/png_writer.hpp"

namespace whorl {

/// A figure that is ready to be written. The page is cropped to it.
struct Page {
    Figure figure;
    PageSettings settings;
    std::string title = {};  ///< For screen readers; it is not drawn.
    bool opaque = false;     ///< Whether to paint the paper.

    /// In print.
    [[nodiscard]] double width() const { return figure.width * settings.scale; }
    [[nodiscard]] double height() const { return figure.height * settings.scale; }
};

constexpr double defaultDpi = 300;

Image asImage(const Page& page, double dpi, const Execution& execution);

/// The format is "pdf", "svg", "eps" or "png". The comment goes into all of them, and must hold no markup,
/// brackets or backslashes. The same page always gives the same bytes.
void writePage(const Page& page, std::string_view format, OutputFile& file, const PngSettings& settings,
               const Execution& execution);

struct LatexPage {
    std::string pdf;  ///< Without the lettering.
    std::string tex;  ///< Includes the PDF, and sets the lettering over it.
};

/// For a page whose font stands in for LaTeX's.
LatexPage asLatex(const Page& page, const std::string& pdfName, const std::string& comment, const Execution& execution);

/// Throws a UsageError for a file name that LaTeX would misread.
void requireLatexName(const std::string& name);

/// A file to \input, which includes a PDF of that size and sets the lettering over it.
std::string latexOverlay(const std::vector<Lettering>& lettering, double width, double height,
                         const std::string& pdfName, const std::string& comment);

/// Cairo's SVG with a comment and a title, in bytes that are repeatable and that any reader takes.
std::string mendedSvg(const std::string& svg, const std::string& comment, const std::string& title);

}  // namespace whorl
