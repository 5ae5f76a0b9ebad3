// What a journal would check, measured with other people's programs.
#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/support/text.hpp"
#include "diagram/pdf_marks.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "print/pages/page_drawing.hpp"

#include "print/canvas/legend.hpp"
#include "print/diagram/chart.hpp"
#include "whorl/recipe.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("print: lines and letters are large enough, and pages have no group") {
    const Sandbox box;
    if (!box.has("mutool qpdf")) return;
    const std::string five = "--pieces knight,zebra,camel,wazir,ferz";
    const std::vector<std::pair<std::string, double>> figures{
        {"diagram --shells 8 --turns 99 --path --mark 3:m --box=0,0,2,2:b --arrow=5,5,3,3:a " + five, 0.5},
        {"diagram --shells 9 --style filled --cell-grid --text-size 7 --axes --legend --width 85mm", 0.5},
        {"diagram --shells 25 --turns 999 --path --width 65mm " + five, 0.3},
        {"diagram --shells 6 --board hex --colour-by turn --width 50mm --title Incomprehensibilities", 0.5},
        {"diagram --cells 2e5 --board antidiagonal --outline-every 99 --label=9,9:x --paper A5", 0.5},
        {"plate --panel 'stats;shells=99' --panel 'plies;ply=4' --panel 'friendly;grid=9;proof=true' --panel rule=mex",
         0.5}};
    for (const auto& [command, thinnest] : figures) {
        INFO(command);
        box.ok(fmt::format("whorl {} {} -o f.pdf; qpdf --check f.pdf", command,
                           command.starts_with("diagram") ? "--labels none" : ""));
        const PdfMarks marks = marksIn(box, "f.pdf");
        CHECK(std::ranges::min(marks.lineWidths) > thinnest - 0.001);
        for (const PdfLetter& letter : marks.letters) CHECK(letter.size > 6.999);
        CHECK(marks.letters.size() > 5);
        CHECK_FALSE(
            holds(box.ok("qpdf --show-object=$(qpdf --show-pages f.pdf | awk '{print $3; exit}') f.pdf"), "Group"));
    }
}

TEST_CASE("print: an SVG of more than ten megabytes opens in librsvg") {
    const Sandbox box;
    if (!box.has("rsvg-convert")) return;
    box.ok(R"(whorl diagram --pieces knight,zebra --cells 64e6 --labels none --dpi 1200 --width 120mm -o d.svg
              rsvg-convert -w 100 d.svg -o d.png)");
    CHECK(std::filesystem::file_size(box.path("d.svg")) > 10'000'000);
}

TEST_CASE("print: every axis has ticks that give its scale") {
    Dice dice(17);
    for (int i = 0; i < 2000; ++i) {
        const std::int64_t span = dice.between(1, static_cast<int>(std::pow(10, 1 + i % 8)));
        const std::int64_t low = i % 2 == 0 ? -span / 2 : dice.between(-1'000'000, 1'000'000);
        const double room = static_cast<double>(span * dice.between(1, 100)) / 100;
        const std::vector<std::int64_t> ticks = ticksFor(low, low + span, room);
        INFO(low << " + " << span << ", room " << room);
        REQUIRE(ticks.size() >= 2);
        CHECK((ticks.front() >= low && ticks.back() <= low + span));
        for (std::size_t j = 1; j < ticks.size(); ++j) CHECK(static_cast<double>(ticks[j] - ticks[j - 1]) >= room);
    }
}

TEST_CASE("print: a poster has large lettering within a margin") {
    const Sandbox box;
    if (!box.has("mutool pdfinfo")) return;
    const auto poster = [&](const std::string& options) {
        box.ok("whorl " + options + " --title Poster -o p.pdf");
        return marksIn(box, "p.pdf").find("Poster");
    };
    const PdfLetter title = poster("diagram --width 594mm");
    CHECK((title.size > 40 && title.y - title.size > 50));
    CHECK(holds(box.ok("pdfinfo p.pdf"), "1683.78 x"));
    poster("diagram --paper a2");
    CHECK(holds(box.ok("pdfinfo p.pdf"), "1190.55 x 1683.78"));
    poster("friendly 9 --paper 50x70cm");
    CHECK(holds(box.ok("pdfinfo p.pdf"), "1417.32 x 1984.25"));

    // This plate is too tall at first, and is narrowed without its lettering getting smaller.
    poster("plate --panel shells=1 --panel shells=2 --columns 1 --paper 'A4 Landscape' --margin 1in --text-size 12pt");
    CHECK(holds(box.ok("pdfinfo p.pdf"), "841.89 x 595.2"));
    const PdfMarks marks = marksIn(box, "p.pdf");
    CHECK(std::abs(marks.find("Black").size - 12) < 0.01);
    for (const PdfLetter& letter : marks.letters) CHECK((letter.y > 72 && letter.y < 595.3 - 72));

    box.refused("whorl diagram --paper A11 -o x.pdf", 2, "not a paper size");
    box.refused("whorl diagram --paper A4 --width 9cm -o x.pdf", 2, "together");
    box.refused("whorl diagram --paper A6 --margin 6cm -o x.pdf", 2, "no room");
    box.refused("whorl diagram --margin 6 -o x.pdf", 2, "not a length");
    box.refused("whorl diagram --text-size 5 -o x.pdf", 2, "from 7");
    CHECK(box.files() == std::vector<std::string>{"p.pdf"});
}

TEST_CASE("print: a tag never hides what it points at") {
    const Sandbox box;
    if (!box.has("mutool")) return;
    Dice dice(23);
    for (int i = 0; i < 12; ++i) {
        const int shells = i % 3 == 0 ? 4 : 30;
        const int side = i == 0 ? 2 * shells : dice.between(0, shells);
        const Point corner{dice.between(-shells, shells - side), i % 2 == 0 ? shells - side : dice.between(-shells, 0)};
        const std::string target =
            side < 5 ? fmt::format("--mark={},{}", corner.x, corner.y + side)
                     : fmt::format("--box={},{},{},{}", corner.x, corner.y, corner.x + side, corner.y + side);
        INFO(target << " in " << shells);
        box.ok(fmt::format("whorl diagram --shells {} --width 70mm --annotation-colour lime {}:'some words' -o t.pdf",
                           shells, target));
        const PdfMarks marks = marksIn(box, "t.pdf");
        const PdfShape& pointer =
            *std::ranges::find(marks.strokes.rbegin(), marks.strokes.rend(), "0 1 0", &PdfShape::colour);
        const PdfShape& slip = marks.fills.back();
        const PdfLetter first = marks.find("some");
        CHECK((slip.colour == "0 0 0" && slip.left < first.x && slip.top < first.y && first.y < slip.bottom));
        CHECK((slip.right <= pointer.left || slip.left >= pointer.right || slip.bottom <= pointer.top ||
               slip.top >= pointer.bottom));
        CHECK((slip.left > -0.01 && slip.top > -0.01 && slip.right < 198.5));
    }
    box.refused("whorl diagram --label=6,0:far -o x.pdf", 2, "outside the frame");
    box.refused("whorl diagram --arrow=0,0,0,6 -o x.tex", 2, "outside the frame");
    box.refused("whorl diagram --arrow=1,1,1,1 -o x.pdf", 2, "another cell");
    box.refused("whorl diagram --label=1,1 -o x.pdf", 2, "no text");
    CHECK(box.files() == std::vector<std::string>{"t.pdf"});
}

TEST_CASE("print: the path's arrowheads lie over the last piece's frame") {
    const Sandbox box;
    box.ok("whorl diagram --shells 1 --turns 2 --path --no-legend --width 302pt --dpi 72 -o d.png");
    CHECK(box.png("d.png").colour(202, 151) == PageSettings::accent);
}

TEST_CASE("print: a plate names what differs, and shows each colour once") {
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    const auto text = [&](const std::string& panels) {
        return box.ok("whorl plate --columns 1 --width 120mm " + panels +
                      " -o p.pdf; pdftotext -raw p.pdf - | grep '[a-z]'");
    };
    CHECK(text("--panel 'shells=1;pieces=knight,zebra' --panel 'shells=1;pieces=ferz,ferz,ferz;style=filled'") ==
          "(a) knight (Black), zebra (Red)\n(b) 3 ferzes\nBlack Red Blue Empty\n");
    CHECK(holds(text("--panel pieces=dromedary,dromedary --panel turns=1"), "(a) 2 dromedaries"));
    CHECK(holds(text("--panel turns=1 --panel turns=2"), "(a) after 1 turn\n"));
    CHECK(holds(text("--panel title=First --panel pieces=camel,camel"), "(a) First\n2 knights\n"));
    CHECK(holds(text("--panel names=Ink,Blood --panel names=Ink,Wine"), "Ink Blood in (a); Wine in (b)"));
}

TEST_CASE("print: the share plot shows the lead of even players") {
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    const std::string text = box.ok("whorl stats --shells 999 -o s.pdf; pdftotext s.pdf -");
    CHECK((holds(text, "Lead in pieces") && holds(text, "Black over Red") && holds(text, "range")));
    CHECK(holds(box.ok("whorl stats --shells 400 --pieces knight -o s.pdf; pdftotext s.pdf -"), "Share of cells"));
    box.ok("whorl stats --shells 0 -o s.pdf; whorl stats --shells 9 --turns 0 -o s.pdf");
}

TEST_CASE("print: a plotted lead is over the strongest rival, and keeps every swing") {
    // The first player wins 100 in each even shell, and the second wins them back. The third takes nothing.
    Statistics statistics;
    statistics.total = {0, 200'000, 200'000, 0};
    for (int shell = 0; shell < 4000; ++shell)
        statistics.shells.push_back(shell % 2 == 0 ? Counts{0, 100, 0, 0} : Counts{0, 0, 100, 0});
    const auto all = [](const std::vector<Spot>& points, double value) {
        return !points.empty() && std::ranges::count(points, value, &Spot::y) == std::ssize(points);
    };
    CHECK(leadsOf(statistics, 1).lows.size() < statistics.shells.size());
    CHECK((all(leadsOf(statistics, 1).lows, 0) && all(leadsOf(statistics, 1).highs, 100)));
    CHECK((all(leadsOf(statistics, 2).lows, -100) && all(leadsOf(statistics, 2).highs, 0)));
    CHECK(leadsOf(statistics, 3).lows.back().y == -200'000);
}

TEST_CASE("print: drawing many labels reports its progress") {
    const Sandbox box;
    std::set<std::string> stages;
    draw({"diagram", {{"shells", "9"}}}, box.path("d.pdf"),
         {.progress = [&](std::string_view stage, double) { stages.emplace(stage); }});
    CHECK((stages.contains("drawing cells") && stages.contains("writing the page")));
}

TEST_CASE("print: captions know teams, spirals and starting positions") {
    std::vector<Job> panels{Diagram{{Game{.pieces = pieces("knight,zebra,camel"), .teams = {1, 2, 1}}}},
                            Diagram{{Game{.spirals = {Spiral::east, Spiral::northCw}}}},
                            Diagram{{Game{.puts = {{Point{1, 1}, 2}}, .holes = {Cell{0}}}}}};
    CHECK(replaced(joined(captionPanels(panels, true), "\n"), "\u00A0", " ") ==
          "knight (Black), zebra (Red), camel (Black)\n"
          "knight (Black, east), knight (Red, north-cw)\n"
          "2 knights; Red put on (1, 1), hole at cell 0");
}

TEST_CASE("print: tall windows fit a page unless a width is given") {
    const Sandbox box;
    if (!box.has("pdfinfo")) return;
    const auto heightOf = [&](const std::string& command) {
        return std::stod(words(box.ok("whorl " + command + " -o p.pdf; pdfinfo p.pdf | grep 'Page size'")).at(4));
    };
    std::string plate = "plate";
    for (const int left : {0, 12, 24, 36}) plate += fmt::format(" --panel window={},0,{},495", left, left + 11);
    for (const std::string& command : {plate, std::string("diagram --window=0,0,0,9999")}) {
        INFO(command);
        CHECK(heightOf(command) < 792);
        CHECK(heightOf(command + " --paper letter") == 792);
    }
    CHECK(heightOf("diagram --window=0,0,11,495 --width 5cm") > 4000);
}
