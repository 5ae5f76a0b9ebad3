#include <fmt/format.h>

#include "core/support/text.hpp"
#include "files/built_in.hpp"
#include "files/latex.hpp"
#include "jobs/gallery/gallery.hpp"

namespace whorl {
std::string galleryLatex(const Gallery& gallery) {
    constexpr std::string_view pattern = R"(
\begin{{figure}}[!htbp]
  \centering
  \whorlgraphic{{{}}}
  \caption{{{}}}
  \label{{fig:{}}}
\end{{figure}}
\whorlbreak
)";
    std::string figures;
    for (const GalleryFigure& figure : gallery.figures) {
        // The user's own LaTeX may end in a comment, so it ends its line. A blank line would end the caption.
        std::vector<std::string> lines = split(latex::withSignsSpelt(figure.latex), '\n');
        std::erase(lines, "");
        std::string caption = lines.empty() ? latex::escaped(figure.caption) : joined(lines, "\n") + '\n';
        if (!figure.credit.empty()) caption += ' ' + latex::escaped(figure.credit);
        figures += fmt::format(pattern, figure.print.path, caption, figure.name);
    }
    return filledIn(builtInFile("data/figures.tex"), {{"figures", figures}});
}

}  // namespace whorl
