#include <fmt/format.h>

#include "batch/gallery/gallery.hpp"
#include "core/support/text.hpp"
#include "helpers/catch.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("gallery: the note compiles on arXiv to two pages without a warning") {
    const Sandbox box;
    if (!box.has("pdflatex pdfinfo pdffonts")) return;
    for (const std::string name : {"note.toml", "note.tex"})
        box.write(name, contentsOf(sourceFile("gallery/note/" + name)));
    box.ok(R"(whorl gallery note.toml -o figures
              # arXiv does this to a submission.
              find . -name '*.tex' | sed 's/tex$/pdf/' | xargs rm -f
              for pass in 1 2; do pdflatex -halt-on-error -interaction=batchmode note.tex; done)");
    const std::string log = folded(box.read("note.log"));
    INFO(log);
    for (const char* const fault : {"warning:", "warning (", "overfull"}) CHECK_FALSE(holds(log, fault));
    CHECK(words(box.ok("pdfinfo note.pdf | grep Pages")).back() == "2");
    const std::string fonts = box.ok("pdffonts note.pdf");
    CHECK((holds(fonts, "CMR8") && !holds(fonts, "DejaVu") && !holds(fonts, "Type 3")));
}

TEST_CASE("gallery: the note's numbers are those that whorl gives") {
    const Sandbox box;
    const std::string note = replaced(replaced(contentsOf(sourceFile("gallery/note/note.tex")), "\\,", ""), "\n", " ");
    const auto settling = [&](const std::string& game) { return words(box.ok("whorl prove " + game)).at(3); };
    CHECK(holds(note, fmt::format("From shell ${}$ on", settling(""))));
    CHECK(holds(note, fmt::format("(a) settles from shell {}, (b) from shell {} and (c) from shell {}.",
                                  settling("--pieces knight,ferz"), settling("--pieces knight,camel"),
                                  settling("--pieces alfil,wazir"))));
    CHECK(holds(note, fmt::format("settle from shell {},", settling("--hole 2"))));
    CHECK(holds(note, words(box.ok("whorl terms A392177 --from 10^17 --count 1")).back()));
}

TEST_CASE("gallery: holes and puts are listed as numbers, lists and text") {
    const auto gameOf = [](const std::string& keys) {
        const Gallery gallery = parseGallery("version = 1\n[[figure]]\nname = 'a'\n" + keys, "g.toml");
        return readSubject(gallery.figures[0].downloads[0].recipe).simulation.game();
    };
    const Game game = gameOf(R"(hole = [4, [2, -1], "3,3"]
                                put = [[10, 1], [2, 2, 2], [[-3, 0], 1], "5:2"])");
    CHECK(game.holes == std::vector<Place>{Cell{4}, Point{2, -1}, Point{3, 3}});
    std::vector<std::pair<Place, int>> puts;
    for (const Put& put : game.puts) puts.emplace_back(put.place, put.player);
    CHECK(puts == std::vector<std::pair<Place, int>>{{Cell{10}, 1}, {Point{2, 2}, 2}, {Point{-3, 0}, 1}, {Cell{5}, 2}});
    CHECK(gameOf("put = [1, 1, 2]").puts.size() == 1);
}

TEST_CASE("gallery: a swept plate names its values") {
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    box.write("g.toml", R"(version = 1
        [[figure]]
        name = "turns"
        command = "plate"
        title = "Turns {turns}"
        caption = "See {turns}."
        shells = 1
        sweep.turns = [1, 2, 3])");
    const std::string text = box.ok("whorl gallery g.toml -o .; pdftotext turns.pdf -");
    CHECK((holds(text, "Turns 1, 2 and 3") && holds(text, "(b) after 2 turns")));
    CHECK(holds(box.read("figures.tex"), "See 1, 2 and 3."));
}
