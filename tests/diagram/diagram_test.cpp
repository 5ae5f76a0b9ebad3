#include <fmt/format.h>

#include <iterator>
#include <set>
#include <sstream>

#include "core/simulation/annotate.hpp"
#include "helpers/catch.hpp"
#include "helpers/games.hpp"
#include "helpers/sandbox.hpp"

using namespace whorl;
using namespace helpers;

namespace {

/// A rendering of a diagram of some shells, without title or legend.
struct Rendering {
    Png png;
    Shell shells;
    double widthInPoints;

    /// Relative to a cell's centre, in cells, with y upward.
    [[nodiscard]] Colour at(Point cell, double dx, double dy) const {
        const double margin = static_cast<double>(png.width) / widthInPoints;
        const double pitch = (static_cast<double>(png.width) - 2 * margin) / static_cast<double>(2 * shells + 1);
        return png.colour(
            static_cast<std::int64_t>(margin + (static_cast<double>(shells + cell.x) + 0.5 + dx) * pitch),
            static_cast<std::int64_t>(margin + (static_cast<double>(shells - cell.y) + 0.5 - dy) * pitch));
    }
};

/// Renders one diagram from each format, each with another program.
std::vector<Rendering> renderings(const Sandbox& box, Shell shells, const std::string& options, int dpi) {
    box.ok(
        fmt::format(R"(for f in pdf svg eps; do whorl diagram --shells {0} --width 360pt --no-legend {1} -o d.$f; done
                          whorl diagram --shells {0} --width 360pt --no-legend {1} --dpi {2} -o own.png
                          mutool draw -q -r {2} -o mupdf.png d.pdf; rsvg-convert -b white -w {3} d.svg -o rsvg.png
                          gs -q -dSAFER -dEPSCrop -sDEVICE=png16m -dGraphicsAlphaBits=4 -r{2} -o gs.png d.eps)",
                    shells, options, dpi, 5 * dpi));
    std::vector<Rendering> all;
    for (const char* const name : {"mupdf.png", "rsvg.png", "gs.png", "own.png"})
        all.push_back({box.png(name), shells, 360});
    return all;
}

bool attacks(const reference::Game& game, const std::vector<Cell>& moves, std::size_t player, Point point) {
    for (std::size_t turn = player; turn < moves.size(); turn += game.pieces.size()) {
        if (game.pieces[player].attacks(reference::pointOf(game.board, moves[turn]), point)) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("diagram: circles and slashes match the reference in every format") {
    const Sandbox box;
    if (!box.has("mutool rsvg-convert gs")) return;
    const Palette colours = palette();
    for (const Turn turns : {25, 1000}) {
        const reference::Game game = literalKnights(3);
        std::vector<Cell> moves = reference::play(game, 3000);
        moves.resize(turns);
        const std::vector<int> owners = reference::owners(moves, 3, 81);
        const std::array<std::pair<double, double>, 3> slashes{{{0.3, 0.3}, {-0.3, 0.3}, {0, 0.32}}};
        for (const Rendering& picture :
             renderings(box, 4, fmt::format("--pieces knight,knight,knight --turns {}", turns), 300)) {
            for (Cell cell = 0; cell < 81; ++cell) {
                INFO("cell " << cell << " after " << turns);
                const Point point = reference::pointOf(BoardKind::square, cell);
                if (owners[cell] != 0) CHECK(distance(picture.at(point, 0.3075, -0.3075), colours[owners[cell]]) < 40);
                for (std::size_t player = 0; player < 3 && owners[cell] == 0; ++player) {
                    const Colour expected = attacks(game, moves, player, point) ? colours[player + 1] : colours[0];
                    const Colour seen = picture.at(point, slashes[player].first, slashes[player].second);
                    CHECK(distance(seen, expected) < 40);
                }
            }
        }
    }
}

TEST_CASE("diagram: filled cells have their colours and no seams") {
    const Sandbox box;
    if (!box.has("mutool rsvg-convert gs")) return;
    const std::vector<int> owners = reference::owners(reference::play(literalKnights(2), 441), 2, 441);
    // No colour has any green, so the paper would show as green wherever it came through.
    for (const Rendering& picture : renderings(
             box, 10, "--style filled --outline-every 0 --labels none --colours black,red --background blue", 97)) {
        for (Cell cell = 0; cell < 441; ++cell) {
            CHECK(picture.at(reference::pointOf(BoardKind::square, cell), 0, 0) ==
                  std::array<Colour, 3>{{{0, 0, 255}, {0, 0, 0}, {255, 0, 0}}}.at(owners[cell]));
        }
        int greenest = 0;
        for (std::int64_t y = 5; y < picture.png.height - 5; ++y) {
            for (std::int64_t x = 5; x < picture.png.width - 5; ++x) {
                const Colour colour = picture.png.colour(x, y);
                greenest = std::max({greenest, int{colour.green}, 255 - colour.alpha});
            }
        }
        CHECK(greenest <= 20);
    }
}

TEST_CASE("diagram: annotations match the reference, riders and windows included") {
    Dice dice(51);
    int compared = 0;
    for (int i = 0; i < 40; ++i) {
        const TwinGame twin =
            randomGame(dice, {.board = allBoards.at(i % 4), .mostPlayers = 3, .longestLeap = 3, .riders = i % 8 >= 4});
        INFO(twin.description);
        const Scene scene(twin.game, dice.oneIn(2) ? Frame::cells(60) : Frame::window({1, 2, 5, 4}));
        const std::vector<Cell> untilGone = reference::play(twin.literal, scene.region.end, 20'000);
        const std::vector<Cell> moves = reference::play(twin.literal, 1100, 20'000);
        if (moves.empty()) continue;
        ++compared;
        reference::Game leapers = twin.literal;
        reference::Game riders = twin.literal;
        for (reference::Piece& part : leapers.pieces) part.rides.clear();
        for (reference::Piece& part : riders.pieces) part.leaps.clear();
        const Annotations notes = annotate(scene, {true, true}, {});
        for (Cell cell = 0; cell < scene.region.end; ++cell) {
            const Point point = reference::pointOf(twin.game.board, cell);
            if (!scene.region.contains(point)) continue;
            const std::size_t place = notes.placeOf(scene.region.board().column(point), point.y);
            const std::size_t turn = std::ranges::find(moves, cell) - moves.begin();
            CHECK(notes.turns[place] == (turn == moves.size() ? 0 : static_cast<Turn>(turn) + 1));
            for (int player = 0; player < scene.rules.count() && turn == moves.size(); ++player) {
                CHECK(((notes.attackers[place] & only(player)) != 0) ==
                      (attacks(leapers, moves, player, point) || attacks(riders, untilGone, player, point)));
            }
        }
    }
    CHECK(compared >= 30);
}

TEST_CASE("diagram: after some turns it knows the last piece and the next cells") {
    const Annotations notes = annotate(Scene({}, Frame::shells(3), {.turns = 9}), {}, {});
    const auto at = [](Cell cell) { return std::optional(reference::pointOf(BoardKind::square, cell)); };
    CHECK(notes.lastPlaced == at(11));
    CHECK(notes.nextCells == std::vector{at(15), at(10)});
}

TEST_CASE("diagram: a PDF has real text in embedded fonts, and is well formed") {
    const Sandbox box;
    if (!box.has("pdftotext pdffonts pdfinfo qpdf")) return;
    for (const char* const style : {"sloane", "filled"}) {
        box.ok(fmt::format("whorl diagram --shells 8 --style {} --width 8.5cm -o d.pdf; qpdf --check d.pdf", style));
        std::istringstream words(box.ok("pdftotext -layout d.pdf -"));
        const std::multiset<int> numbers{std::istream_iterator<int>(words), {}};
        CHECK((numbers.size() == 289 && std::set(numbers.begin(), numbers.end()).size() == 289 &&
               *numbers.rbegin() == 288));
        CHECK(box.ok("pdffonts d.pdf | tail -n +3 | awk '{print $2, $(NF-4)}' | sort -u") == "TrueType yes\n");
        CHECK(holds(box.ok("pdfinfo d.pdf"), "240.94"));
    }
    CHECK(holds(box.ok("whorl diagram --window=-1,1000,1,1001 -o w.pdf; pdftotext w.pdf -"), "3999000"));
    CHECK(box.ok("whorl diagram --cells 1e6 -o big.pdf; qpdf --check big.pdf >&2; cat big.pdf").size() < 1'000'000);
}

TEST_CASE("diagram: titles stay text, and the bytes do not depend on the clock") {
    const Sandbox box;
    if (!box.has("pdftotext rsvg-convert ps2pdf")) return;
    const std::string title = R"(50% & <b>_#) \ "é" --> !)";
    const std::string all =
        fmt::format("for f in pdf svg eps png txt; do whorl diagram --title '{}' -o $name.$f; done", title);
    box.ok(
        fmt::format("name=a; {0}; sleep 1.1; name=b; {0}; for f in pdf svg eps png txt; do cmp a.$f b.$f; done; "
                    "rsvg-convert a.svg -o seen.png",
                    all));
    CHECK(holds(box.ok("pdftotext a.pdf -"), title));
    CHECK(holds(box.ok("ps2pdf a.eps e.pdf; pdftotext e.pdf -"), title));
    CHECK(holds(box.read("a.svg"), "<title>50% &amp; &lt;b&gt;_#)"));
    CHECK_FALSE(holds(box.read("a.eps"), "FontType 3"));
}

TEST_CASE("diagram: the user's settings for fonts on the screen change nothing") {
    const Sandbox box;
    if (!box.has("fc-match")) return;
    const std::string font = box.ok("fc-match -f '%{file}' 'DejaVu Sans'");
    const auto configure = [&](const std::string& name, const std::string& edits) {
        box.write(
            name,
            fmt::format(
                R"(<fontconfig><dir>{}</dir><cachedir>cache</cachedir><match target="font">{}</match></fontconfig>)",
                std::filesystem::path(font).parent_path().string(), edits));
    };
    configure("smooth.conf", R"(<edit name="antialias"><bool>true</bool></edit>)");
    configure("crisp.conf", R"(<edit name="antialias"><bool>false</bool></edit>)");
    box.ok("for s in smooth crisp; do FONTCONFIG_FILE=$PWD/$s.conf whorl diagram --shells 1 -o $s.png; done");
    CHECK((box.png("smooth.png").colours == box.png("crisp.png").colours));
}

TEST_CASE("diagram: an EPS keeps its lines over an image with clear corners") {
    const Sandbox box;
    box.ok("whorl diagram --board hex --shells 120 --labels none --outline-every 50 --width 40mm -o h.eps");
    CHECK_FALSE(holds(box.read("h.eps"), "Fallback Image"));
}

TEST_CASE("diagram: labels that would be too small are left out unless asked for") {
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    const Outcome left = box.run("whorl diagram --shells 30 -o d.pdf && pdftotext d.pdf -");
    CHECK((holds(left.err, "too small") && !holds(left.out, "3720")));
    CHECK(holds(box.ok("whorl diagram --shells 30 --labels number -o d.pdf; pdftotext d.pdf -"), "3720"));
}

TEST_CASE("diagram: a plate's legend says which panels a scale is for") {
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    const std::string text =
        box.ok("whorl plate --panel 'shells=1;rule=mex' --panel 'shells=6;rule=mex' -o p.pdf; pdftotext p.pdf -");
    CHECK((holds(text, "Value in (a)") && holds(text, "Value in (b)")));
    box.refused("whorl plate --panel shells=1 --panel pieces=nite -o p.pdf", 2, "panel 2: --pieces");
}

TEST_CASE("diagram: as plain text") {
    const Sandbox box;
    CHECK(box.ok("whorl diagram --shells 1 -o d.txt; cat d.txt") ==
          "4R 3R 2B\n5B 0B 1R\n6R 7. 8.\n\nB = Black\nR = Red\n. = empty\n");
    CHECK(box.ok("whorl diagram --preset A274641 --cells 7 -o d.txt; cat d.txt") == "1 3 2\n2 0 1\n3\n");
}
