#include "batch/gallery/gallery.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"
#include "text/latex.hpp"
#include "text/maths.hpp"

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
    box.ok(
        "mkdir site; echo mine > site/notes.txt; sed 's/^scale = 4/font = \"No Such\"/' paper/g.toml > paper/h.toml");
    box.refused("whorl gallery paper/h.toml -o site", 1, "1 of 4 figures failed; both:");
    CHECK(box.read("site/notes.txt") == "mine\n");
    CHECK((holds(box.read("site/index.html"), "plate.pdf") && !holds(box.read("site/figures.tex"), "both.pdf")));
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
        {"name = 'b'\nshells = 2.5", ":6: shells"},
        {"name = 'b'\nformats = ['gif']", ":6: unknown format"},
        {"name = 'b'\npalette = 'gone.gpl'", ":6: cannot read"},
        {"name = 'b'\ncommand = 'render'\nstyle = 'filled'", ":7: render has no option"},
        {"name = 'b'\nsweep.cells = 3", "a sweep gives"},
        {"name = 'b'\nlatex = '$x^{2$'", ":6: the braces"},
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

TEST_CASE("gallery: any caption compiles, alone and in a paper with a list of figures") {
    const Sandbox box;
    if (!box.has("pdflatex pdftotext iconv")) return;
    // Every character up to the end of the mathematical signs, in captions of 200.
    std::string codes;
    for (const Interval range : {Interval{0xA0, 0x500}, {0x1E00, 0x2330}, {0x27E0, 0x27F0}, {0xFB00, 0xFB08}}) {
        for (std::int64_t code = range.begin; code < range.end; ++code) {
            codes += {static_cast<char>(code >> 8), static_cast<char>(code), '\0', code % 200 == 0 ? '\n' : ' '};
            if (code >= 0x300 && code < 0x370) codes += {'\0', 'e'};
        }
    }
    box.write("codes", codes);
    Gallery gallery;
    std::vector<std::string> captions = split(box.ok("iconv -f UTF-16BE -t UTF-8 codes"), '\n');
    captions.insert(captions.end(),
                    {"\u0301a\u0302\u0301 \u03B1\u0302 \u2124\u0304 %\u0301 \u00EA\u0301 v\u20D7 \U0001F40E",
                     "\u0105 \u00DE \u0110 \u00AB \u00BB \u201E a\u0328 \u99AC"});
    captions.resize(70, "More than LaTeX can keep waiting");
    for (const std::string& caption : captions) {
        GalleryFigure& figure = gallery.figures.emplace_back();
        figure.name = std::to_string(gallery.figures.size());
        figure.caption = caption;
        figure.print.path = "a.png";
    }
    gallery.figures.back().latex = "$\u03B1 \\in \u2124$\n\n\u0105 % note";
    box.write("figures.tex", galleryLatex(gallery));
    box.write("main.tex", R"(\documentclass{article}\usepackage{graphicx}
        \begin{document}\listoffigures\clearpage Body\input{figures}\end{document})");
    const std::string text = box.ok(R"(whorl render --cells 9 -o a.png
        for f in figures main main; do
            pdflatex -halt-on-error -interaction=batchmode $f.tex >&2 || { tail -n 20 $f.log >&2; exit 1; }
        done
        pdftotext main.pdf -)");
    CHECK(text.find("[U+99AC]") < text.find("Body"));
    CHECK(text.find("[U+99AC]", text.find("Body")) != std::string::npos);
    CHECK(latex::escaped("\u03B1\u0302") == R"(\ensuremath{\hat{\alpha}})");
    CHECK(latex::lackingIn("\u0105\u00DE\u0110\u00AB\u00BB\u201E\u2124e\u0301\u99AC\u99AC") == "\u99AC");
}

TEST_CASE("gallery: defaults neither defeat nor stop a figure, and swept values get names of their own") {
    const Gallery gallery = parseGallery(R"(version = 1
        defaults = {formats = ["png"], outline-every = 2, colour-by = "turn", fit = 90, zoom = 2}
        figure = [{name = "a", tiles = true}, {name = "b", formats = "txt"}, {name = "c", sweep.pieces = ["1/2", "1:2"]}])",
                                         "g.toml");
    const std::vector<GalleryFile>& files = gallery.figures[0].downloads;
    REQUIRE(files.size() == 2);
    CHECK(files[0].recipe == Recipe{"render", {{"colour-by", "turn"}, {"tiles", "true"}}});
    CHECK(files[1].recipe == Recipe{"render", {{"colour-by", "turn"}, {"outline-every", "2"}}});
    CHECK(gallery.figures[1].downloads[0].recipe == Recipe{"diagram", {{"outline-every", "2"}}});
    CHECK(gallery.figures[2].name + ' ' + gallery.figures[3].name == "c-1-2 c-1-2-2");
}

TEST_CASE("gallery: the page says what a figure is, and opens it large enough to see") {
    const std::string page = galleryPage(parseGallery(R"(version = 1
        figure = [{name = "small", shells = 10, latex = 'The share $\rho \le 50\%$ of \emph{Red}'},
                  {name = "film", command = "animate"}, {name = "deep", tiles = true}])",
                                                      "g.toml"));
    for (const char* const part : {R"(class="picture" href="print/small.png")", ">Animation<", ">Deep zoom<",
                                   "<p dir=\"auto\">The share <i>\u03C1</i> \u2264 50% of <i>Red</i>"}) {
        INFO(part);
        CHECK(holds(page, part));
    }
}

TEST_CASE("gallery: a wide figure spans both columns of a paper, at its own size") {
    const Sandbox box;
    if (!box.has("pdflatex pdftotext")) return;
    box.write("g.toml", R"(version = 1
        defaults = {formats = ["pdf"], shells = 1, title = "Heading"}
        figure = [{name = "narrow", width = "60mm"}, {name = "wide", width = "120mm"}])");
    box.write("main.tex", R"(\documentclass[twocolumn]{article}\usepackage{graphicx}
        \begin{document}Text \input{figures}\end{document})");
    const std::vector<std::string> widths =
        words(box.ok(R"(whorl gallery g.toml -o .; pdflatex -halt-on-error -interaction=batchmode main.tex >&2
                        pdftotext -bbox main.pdf - | awk -F'"' '/>Heading</ {print int($6 - $2)}')"));
    REQUIRE(widths.size() == 2);
    CHECK(widths[0] == widths[1]);
}

TEST_CASE("gallery: no PDF has the stem of a .tex file beside it") {
    const Sandbox box;
    box.write("g.toml", R"(version = 1
        defaults = {formats = ["tex", "pdf"], shells = 1}
        figure = [{name = "a"}, {name = "a-drawing"}, {name = "figures"}])");
    const std::vector<std::string> pdfs = words(box.ok("whorl gallery g.toml -o site; find site -name '*.pdf'"));
    CHECK(pdfs.size() == 6);
    for (const std::string& pdf : pdfs) CHECK_FALSE(exists(box.path(pdf).replace_extension("tex")));
}

TEST_CASE("gallery: each command on the page works in an empty folder") {
    const Sandbox box;
    box.write("page", galleryPage(parseGallery(R"(version = 1
        figure = [{name = "figures", shells = 1, formats = ["tex", "pdf"]}, {name = "index", shells = 1, tiles = true}])",
                                               "g.toml")));
    box.ok(R"(grep -o 'whorl [^<]* -o [^<]*' page >commands; mkdir empty; cd empty; bash -e ../commands
              ls figures.tex figures.pdf index.dzi)");
}

TEST_CASE("gallery: the page sets simple LaTeX, and shows the rest as it was typed") {
    for (const char* const typed : {R"($\frac{1}{2}$)", R"($4\sqrt{N}$)", R"($5\!x$)", R"($\bar x$)", R"(\ref{a--b})",
                                    R"(\url{a/~b})", R"(Pe\~na)", R"(\(\frac{1}{2}\))", R"({\bf a} \LaTeX)", "$x^$"})
        CHECK(htmlOfLatex(typed) == typed);
    CHECK(htmlOfLatex(R"($2^{18}$ or $\frac12$, 1--2 % aside)") == R"(2<sup>18</sup> or $\frac12$, 1–2 )");
    CHECK(htmlOfLatex(R"($x^ 2 \text{ a-b's}$)") == "<i>x</i><sup>2</sup> a-b&#39;s");
    CHECK(htmlOfLatex(R"(\textbf{<a> $<$ \x{<b>} $\y<$})") == R"(<b>&lt;a&gt; &lt; \x{&lt;b&gt;} $\y&lt;$</b>)");
}
