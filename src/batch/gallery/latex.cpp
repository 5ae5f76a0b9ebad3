#include <fmt/format.h>

#include "batch/gallery/gallery.hpp"
#include "core/support/text.hpp"
#include "text/built_in.hpp"
#include "text/latex.hpp"

namespace whorl {
std::string galleryLatex(const Gallery& gallery) {
    constexpr std::string_view pattern = R"(
{0}\begin{{{1}}}[!htbp]
  \centering
  {2}
  \caption{{{3}}}
  \label{{fig:{4}}}
\end{{{1}}}
\whorlbreak
)";
    std::string figures;
    std::string packages = "{graphicx}";
    for (const GalleryFigure& figure : gallery.figures) {
        // The user's own LaTeX may end in a comment, so it ends its line. A blank line would end the caption.
        std::vector<std::string> lines = split(latex::withSignsSpelt(figure.latex), '\n');
        std::erase(lines, "");
        std::string caption = lines.empty() ? latex::escaped(figure.caption) : joined(lines, "\n") + '\n';
        if (!figure.credit.empty()) caption += ' ' + latex::escaped(figure.credit);
        const std::string& path = figure.print.path;
        const bool input = path.ends_with(".tex");
        if (input) packages = "{graphicx,xcolor}";
        const bool lettered = !path.ends_with(".png");
        const std::string choice =
            fmt::format("\\whorlchoose{{\\{}{{\\whorlfolder {}}}}}\n", input ? "input" : "includegraphics", path);
        figures += fmt::format(pattern, lettered ? choice : "", lettered ? "\\whorlfloat" : "figure",
                               fmt::format("\\whorl{}{{{}}}", input ? "input" : "graphic", path), caption, figure.name);
    }
    return filledIn(builtInFile("data/figures.tex"), {{"packages", packages}, {"figures", figures}});
}

}  // namespace whorl
