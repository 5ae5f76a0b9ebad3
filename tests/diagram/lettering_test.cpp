#include <fmt/format.h>

#include <cmath>

#include "diagram/pdf_marks.hpp"
#include "helpers/catch.hpp"

using namespace helpers;

namespace {

/// Compiles a two-column paper, and returns whatever LaTeX complained of.
std::string complaints(const Sandbox& box, const std::string& body) {
    box.write("paper.tex", R"(\documentclass[twocolumn]{article}\usepackage{graphicx,xcolor}\pagestyle{empty})"
                           R"(\begin{document})" +
                               body + R"(\end{document})");
    return box.ok(
        "pdflatex -interaction=nonstopmode paper.tex | { grep -iE -A2 'warning|^!|(over|under)full' || true; }");
}

}  // namespace

TEST_CASE("lettering: LaTeX sets it in the paper's font, where the PDF would have it") {
    const Sandbox box;
    if (!box.has("pdflatex mutool pdffonts pdftotext")) return;
    box.write("draw", R"(whorl diagram --shells 2 --axes --width 75mm --names 'Ink,50% & <b>_#' --mark '7:costs \$5' \
                         '--label=1,1:$\rho_1$' --title 'Densities ≤ $\frac{1}{2}$ in a title that is much too long for one line' "$@")");
    box.ok(
        "mkdir figures; bash draw -o 'figures/a b.tex'; bash draw -o lettered.pdf; whorl plies 4 --width 6cm -o "
        "chess.tex");
    CHECK(box.ok("pdffonts 'figures/a b-drawing.pdf' | tail -n +3; pdffonts chess-drawing.pdf | tail -n +3").empty());
    CHECK(complaints(box, R"(\begin{figure}\input{figures/a b}\end{figure}\begin{figure}\input{chess}\end{figure})")
              .empty());
    const std::string fonts = box.ok("pdffonts paper.pdf");
    CHECK((holds(fonts, "CMR") && holds(fonts, "CMMI") && !holds(fonts, "DejaVu")));
    const std::string text = box.ok("pdftotext paper.pdf -");
    for (const char* const words : {"ρ1", "costs $5", "50% & <b>_#", "Densities ≤", "only legal move"})
        CHECK(holds(text, words));

    const PdfMarks set = marksIn(box, "paper.pdf");
    const PdfMarks own = marksIn(box, "lettered.pdf");
    CHECK(std::abs(set.find("Ink").size - 8) < 0.02);
    CHECK(set.find("costs").size > 6.99);
    for (const char* const label : {"24", "18", "Ink"}) {
        CHECK(std::abs(set.find(label).x - set.find("16").x - own.find(label).x + own.find("16").x) < 3);
        CHECK(std::abs(set.find(label).y - set.find("16").y - own.find(label).y + own.find("16").y) < 1);
    }
    CHECK(holds(box.ok("whorl diagram --title 'a ببب' -o arabic.tex; pdffonts arabic-drawing.pdf"), "DejaVu"));
    CHECK(holds(box.ok("whorl info 'figures/a b.tex'"), "--shells"));
}

TEST_CASE("lettering: what LaTeX could not read is refused, and nothing is written or lost") {
    const Sandbox box;
    box.refused("whorl diagram --title 'costs $5' -o f.tex", 2, "dollar signs");
    box.refused("whorl diagram '--label=0,0:$x^{2$' -o f.tex", 2, "braces");
    box.refused("whorl plate --panel 'names=$a,b' -o f.tex", 2, "dollar signs");
    box.refused("whorl diagram -o 50%.tex", 2, "file name");
    box.refused("whorl diagram --shells 80 --labels number -o f.tex", 2, "at most 20,000 labels");
    CHECK(box.files().empty());
    box.write("f-drawing.pdf", "my paper");
    box.refused("whorl diagram -o f.tex", 1, "f-drawing.pdf");
    CHECK((box.read("f-drawing.pdf") == "my paper"));
    box.ok("whorl diagram -o g.tex; whorl diagram --shells 1 -o g.tex; echo '% notes' >>g-drawing.pdf");
    box.refused("whorl diagram -o g.tex", 1, "g-drawing.pdf");
}

TEST_CASE("lettering: other fonts lend what one lacks, and Arabic is shaped") {
    const Sandbox box;
    if (!box.has("mutool pdffonts pdftotext")) return;
    box.ok(
        "for f in a b; do whorl diagram --shells 0 --font 'DejaVu Serif' --title 'first ♞ ببب' -o $f.pdf; done; cmp "
        "a.pdf b.pdf");
    const std::string fonts = box.ok("pdffonts a.pdf");
    CHECK((holds(fonts, "DejaVuSerif") && holds(fonts, "DejaVuSans") && !holds(fonts, "Type 3") &&
           !holds(fonts, " no ")));
    CHECK(holds(box.ok("pdftotext a.pdf -"), "first ♞"));
    // The letter has one form at the start of a word, one within it and one at its end.
    CHECK(box.ok("whorl diagram --labels none --title ببب -o c.pdf; mutool trace c.pdf | grep -o 'glyph=\"[^\"]*' | "
                 "sort -u | wc -l") == "3\n");
    box.refused("whorl diagram --title '\U0010FFF0' -o x.pdf", 2, "no installed font");
}

TEST_CASE("lettering: without LaTeX, simple maths is set and all else stays as typed") {
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    const auto title = [&](const std::string& text) {
        return box.ok(
            fmt::format("whorl diagram --labels none --title '{}' -o t.pdf; pdftotext -raw t.pdf - | head -1", text));
    };
    CHECK(title(R"(if $\rho\le-x$, pay \$1)") == "if ρ ≤ −x, pay $1\n");
    for (const std::string text : {"from $5 to $10", "$5-$10", "costs $5", R"($\frac{1}{2}$)", R"($4\sqrt{N}$)",
                                   R"($5\!x$)", R"($\|x\|$)", "$a}$", "${{{{{{{{{{x$"})
        CHECK(title(text) == text + "\n");
}

#ifdef __GLIBC__
TEST_CASE("lettering: only words make whorl load Pango") {
    const Sandbox box;
    const auto loads = [&](const std::string& command) {
        return holds(box.run("LD_DEBUG=files whorl " + command).err, "libpango");
    };
    CHECK_FALSE(loads("render --cells 100 -o r.png"));
    CHECK_FALSE(loads("diagram --axes -o d.pdf"));
    CHECK(loads("diagram --title Words -o d.pdf"));
}
#endif
