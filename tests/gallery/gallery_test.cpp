#include "jobs/gallery/gallery.hpp"

#include <fmt/format.h>

#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

namespace {

constexpr std::string_view sample = R"(version = 1
title = "A <title>"

[defaults]
shells = 3
palette = "colours/p.hex"

[[figure]]
name = "both"
caption = '''50% & <b>_# {x} $\ ~^ π ≤ Δ ζ ⌊x₁⌋ é
and more'''
formats = ["png", "pdf"]
scale = 4
style = "filled"

[[figure]]
name = "size"
caption = "{cells} cells"
latex = '$x^{{cells}}$'
sweep.cells = [100, 4e2]

[[figure]]
name = "plate"
box-windows = true
[[figure.panel]]
title = "All"
[[figure.panel]]
window = [0, 0, 1, 1]
)";

void addSample(const Sandbox& box) {
    box.ok("mkdir -p paper/colours; printf 'ffffff\\n000080\\nff8000\\n' > paper/colours/p.hex");
    box.write("paper/g.toml", std::string(sample));
}

}  // namespace

TEST_CASE("gallery: defaults, sweeps and plates become the files that the commands would make") {
    const Sandbox box;
    addSample(box);
    box.ok(R"(whorl gallery paper/g.toml -o site; p='--palette paper/colours/p.hex'
              whorl render $p --shells 3 --scale 4 -o a.png; cmp a.png site/both.png
              whorl diagram $p --shells 3 --style filled -o a.pdf; cmp a.pdf site/both.pdf
              whorl render $p --cells 400 -o a.png; cmp a.png site/size-400.png)");
    CHECK(box.png("site/print/size-100.png").width == 1800);
    const std::string page = box.read("site/index.html");
    CHECK((holds(page, "50% &amp; &lt;b&gt;_#") && holds(page, "A &lt;title&gt;") && holds(page, "400 cells") &&
           holds(page, "background:#000080")));
    CHECK((!holds(page, "<b>") && !holds(page, "http")));
}

TEST_CASE("gallery: the LaTeX compiles alone and in a paper, and captions stay text") {
    const Sandbox box;
    if (!box.has("pdflatex pdftotext")) return;
    addSample(box);
    box.write("main.tex",
              R"(\documentclass{article}\usepackage{graphicx}\newcommand{\whorlfolder}{site/}
           \begin{document}\input{site/figures}See \ref{fig:size-400}.\end{document})");
    const std::string text =
        box.ok(R"(whorl gallery paper/g.toml -o site; latex='pdflatex -halt-on-error -interaction=batchmode'
                  (cd site; $latex figures.tex; ! grep Overfull figures.log)
                  $latex main.tex; $latex main.tex; pdftotext main.pdf -)");
    CHECK((holds(text, "50% & <b>_# {x}") && holds(text, "See 3.") && holds(text, "(a) All") && !holds(text, "x^")));
}

TEST_CASE("gallery: only what changed is drawn again, and every build gives the same bytes") {
    const Sandbox box;
    addSample(box);
    box.ok(
        "sed 's/formats = .*/formats = [\"png\", \"svg\", \"eps\"]/' paper/g.toml > x; mv x paper/g.toml; whorl "
        "gallery paper/g.toml -o site --threads 4");
    CHECK(holds(box.run("whorl gallery paper/g.toml -o site").err, "drew 0 files"));
    CHECK(holds(box.run("rm site/plate.pdf; whorl gallery paper/g.toml -o site").err, "drew 1 file "));
    box.ok(
        R"(printf '\357\273\277' > paper/windows.toml
           sed 's,colours/,colours\\\\,; s/$/\r/' paper/g.toml >> paper/windows.toml
           whorl gallery paper/windows.toml -o other --threads 1; diff -r site other)");
    CHECK(holds(box.run("echo ffffff >> paper/colours/p.hex; whorl gallery paper/g.toml -o site").err, "drew 0 files"));
    CHECK(holds(
        box.run("printf 'fff\\n111\\n222' > paper/colours/p.hex; whorl gallery paper/g.toml -o site --only size").err,
        "drew 6 files"));
    box.refused("whorl gallery paper/g.toml -o site --only plat", 2, "'plate'");
}

TEST_CASE("gallery: one failure loses nothing else, and other people's files stay") {
    const Sandbox box;
    addSample(box);
    box.ok("mkdir site; echo mine > site/both.pdf; echo mine > site/notes.txt");
    box.refused("whorl gallery paper/g.toml -o site", 1, "1 of 4 figures failed; both:");
    CHECK(box.read("site/both.pdf") + box.read("site/notes.txt") == "mine\nmine\n");
    CHECK((holds(box.read("site/index.html"), "plate.pdf") && !holds(box.read("site/figures.tex"), "both.pdf")));
}

TEST_CASE("gallery: a paper that includes a figure, and text that was edited, are not taken for whorl's own") {
    const Sandbox box;
    if (!box.has("pdflatex")) return;
    box.write("paper.tex", R"(\pdfminorversion=4 \pdfobjcompresslevel=0 \documentclass{article}\usepackage{graphicx}
        \begin{document}\includegraphics{start.pdf}\end{document})");
    box.write("g.toml",
              "version = 1\n[[figure]]\nname = 'start'\nformats = ['pdf', 'txt', 'svg', 'eps', 'png']\nshells = 1\n");
    box.ok("whorl gallery g.toml -o .; sed 's/= 1$/= 2/; 1s/2/1/' g.toml > h.toml; whorl gallery h.toml -o .");
    box.ok("pdflatex -interaction=batchmode paper.tex; grep -qa whorl-recipe paper.pdf; cp paper.pdf start.pdf");
    box.write("start.txt", "my notes");
    box.refused("whorl gallery g.toml -o .", 1, "in the way");
    CHECK(box.read("start.pdf") == box.read("paper.pdf"));
    CHECK(box.read("start.txt") == "my notes");
}

TEST_CASE("gallery: formats suit each figure, and none clashes with the gallery's own files") {
    const Sandbox box;
    box.write("g.toml", R"(version = 1
        defaults = {formats = ["pdf"], shells = 2}
        figure = [{name = "figures", box = [0, 0, 1, 1]}, {name = "index", command = "render", tiles = true},
                  {name = "plain", command = "render", tiles = false}])");
    box.ok("whorl gallery g.toml -o .; ls files/figures.pdf files/index.dzi  plain.png");
    CHECK_FALSE((exists(box.path("figures.pdf")) || exists(box.path("plain.dzi"))));
    box.ok("rm -r files/index_files; whorl gallery g.toml -o .; ls files/index_files");
}

TEST_CASE("gallery: a fault is reported with its line before anything is drawn") {
    const Sandbox box;
    const std::vector<std::pair<std::string, std::string>> faults{
        {"name = 'b'\nshels = 3", ":6: unknown key 'shels'; did you mean 'shells'"},
        {"name = 'b'\ncaption = 3", ":6: caption must be text"},
        {"name = 'b'\nlegend = 'yes'", ":6: legend must be true or false"},
        {"name = 'b'\nshells = 2.5", ":6: --shells"},
        {"name = 'b'\nformats = ['gif']", ":6: unknown format"},
        {"name = 'b'\npalette = 'gone.gpl'", ":6: cannot read"},
        {"name = 'b'\ncommand = 'render'\nstyle = 'filled'", ":7: render has no option"},
        {"name = 'b'\nsweep.cells = 3", "a sweep gives"},
        {"name = 'A'", ":5: the name 'A' is used twice"},
        {"name = '../b'", ":5: the name '../b'"},
        {"shells = 1", ":4: the figure has no name"},
        {"name = 'b", "g.toml:5:"},
    };
    for (const auto& [lines, words] : faults) {
        box.write("g.toml", fmt::format("version = 1\n[[figure]]\nname = 'a'\n[[figure]]\n{}\n", lines));
        box.refused("whorl gallery g.toml -o site", 2, words);
    }
    box.refused("echo 'version = 2' > g.toml; whorl gallery g.toml -o site", 2, "version = 1");
    CHECK(box.files() == std::vector<std::string>{"g.toml"});
}

TEST_CASE("gallery: the shipped one is valid") {
    const Gallery gallery =
        parseGallery(contentsOf(sourceFile("gallery/gallery.toml")), sourceFile("gallery/gallery.toml"));
    CHECK(gallery.figures.size() >= 20);
    for (const GalleryFigure& figure : gallery.figures) CHECK((!figure.caption.empty() && !holds(figure.caption, "{")));
}

TEST_CASE("gallery: accents, hyphens and signs in a caption reach LaTeX as typed") {
    Gallery gallery;
    gallery.figures.emplace_back().caption = "Re\u0301my -- 5% \u2264 \u03C0";
    CHECK(holds(galleryLatex(gallery), R"(\caption{R\'{e}my -{}- 5\% \ensuremath{\le} \ensuremath{\pi}})"));
}
