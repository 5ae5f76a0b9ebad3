#pragma once

#include "print/canvas/canvas.hpp"

namespace whorl {

/// Throws a UsageError for a file name that LaTeX would misread.
void requireLatexName(const std::string& name);

/// A file to \input, which includes a PDF of that size and sets the lettering over it.
std::string latexOverlay(const std::vector<Lettering>& lettering, double width, double height,
                         const std::string& pdfName, const std::string& comment);

}  // namespace whorl
