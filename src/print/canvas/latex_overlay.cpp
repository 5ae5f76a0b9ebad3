#include "print/canvas/page.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "text/maths.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

// Every TeX font has the whole sizes from 5 to 10 pt. Others are had by scaling, so that LaTeX substitutes none.
constexpr std::string_view pattern = R"(% {{comment}}
% A figure by whorl. \input this file in a paper that loads graphicx and xcolor, and keep its PDF beside it.
\begingroup
\def\whorlpdf{{pdf}}%
\ifdefined\CurrentFilePath\ifx\CurrentFilePath\empty\else
  \IfFileExists{\CurrentFilePath/\whorlpdf}{\edef\whorlpdf{\CurrentFilePath/\whorlpdf}}{}%
\fi\fi
% Place, angle, alignment, font size, magnification, colour and text.
\long\def\whorltext(#1)#2#3#4#5#6#7{\put(#1){\rotatebox{#2}{\scalebox{#5}{\raisebox{0pt}[0pt][0pt]{\makebox[0pt][#3]{%
  \fontsize{#4}{#4}\selectfont\color[rgb]{#6}\lower0.335em\hbox{#7}}}}}}}%
% Width, alignment and text.
\long\def\whorllines#1#2#3{\parbox[t]{#1}{#2\baselineskip=1.3em\leavevmode#3\par}}%
\long\def\whorlslip#1#2{\fboxsep=0.2em\colorbox[rgb]{#1}{\vphantom{1}#2}}%
\normalfont\setlength{\unitlength}{1bp}%
\noindent\begin{picture}({{width}},{{height}})%
\put(0,0){\includegraphics[width={{width}}bp]{\whorlpdf}}%
{{lettering}}\end{picture}%
\endgroup
\endinput
)";

constexpr double texPointsPerPoint = 72.27 / 72;

std::string rgbOf(Colour colour) {
    return fmt::format("{:.3g},{:.3g},{:.3g}", colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

std::string commandFor(const Lettering& lettering, double pageHeight) {
    const Lines& lines = lettering.lines;
    const std::size_t align = static_cast<std::size_t>(lettering.align);
    const double size = lines.size * lettering.scale;
    const double fontSize = std::clamp(std::round(size), 5.0, 10.0);
    std::string text = latexOf(lines.text);
    if (lines.count > 1) {
        // LaTeX breaks the lines anew, in its own font.
        constexpr std::array ragged{"raggedright", "centering", "raggedleft"};
        text =
            fmt::format(R"(\whorllines{{{:.2f}pt}}\{}{{{}}})",
                        (lettering.backing ? lines.width : lines.room) / lines.size * fontSize, ragged.at(align), text);
    }
    if (lettering.backing) text = fmt::format(R"(\whorlslip{{{}}}{{{}}})", rgbOf(*lettering.backing), text);
    return fmt::format("\\whorltext({:.2f},{:.2f}){{{}}}{{{}}}{{{}}}{{{:.4f}}}{{{}}}{{{}}}%\n", lettering.anchor.x,
                       pageHeight - lettering.anchor.y, lettering.upright ? 90 : 0, "lcr"[align], fontSize,
                       size * texPointsPerPoint / fontSize, rgbOf(lettering.colour), text);
}

}  // namespace

void requireLatexName(const std::string& name) {
    if (name.find_first_of("\\{}%#$^~\"\n\t") != std::string::npos || name.find("  ") != std::string::npos)
        throw UsageError(fmt::format("LaTeX would misread the file name {}; choose a plainer one", inQuotes(name)));
}

std::string latexOverlay(const std::vector<Lettering>& lettering, double width, double height,
                         const std::string& pdfName, const std::string& comment) {
    constexpr std::size_t longestComment = 100'000;  // TeX stops at a line of twice that; the PDF has it too
    std::string commands;
    for (const Lettering& each : lettering) commands += commandFor(each, height);
    return filledIn(pattern, {{"comment", comment.size() <= longestComment ? comment : ""},
                              {"pdf", fmt::format("{{{}}}", pdfName)},
                              {"width", fmt::format("{:.3f}", std::floor(width * 1000) / 1000)},
                              {"height", fmt::format("{:.3f}", height)},
                              {"lettering", commands}});
}

}  // namespace whorl
