#include <fmt/format.h>

#include <cmath>

#include "diagram/pdf_marks.hpp"
#include "helpers/catch.hpp"
#include "print/diagram/theorem_figure.hpp"
#include "query/options/job.hpp"

using namespace whorl;
using namespace helpers;

TEST_CASE("theorem figure: each name stands on its wedge, and each slope clear of the others") {
    const Font font("");
    const std::vector<Game> games{{pieces("wazir,dabbaba")},
                                  {pieces("alfil,wazir")},
                                  {pieces("dromedary,alfil")},
                                  {pieces("ferz,wazir")},
                                  {.board = BoardKind::hex},
                                  {.board = BoardKind::antidiagonal},
                                  {.pieces = pieces("wazir,dabbaba"), .board = BoardKind::quadrant}};
    for (const Game& game : games) {
        INFO(&game - games.data());
        const Simulation simulation(game);
        const Theorem theorem = simulation.prove().theorem.value_or(Theorem{});
        REQUIRE_FALSE(theorem.bands.empty());
        const Scene scene(simulation, Frame::shells(shellsToShow(theorem)));
        const PageSettings settings{.font = font, .width = 170};
        const DiagramPlan plan = theoremPlan(theorem, scene.region, scene.scheme(), settings);
        REQUIRE(plan.style.placeLabels.size() == theorem.wedges.size());
        for (std::size_t wedge = 0; wedge < theorem.wedges.size(); ++wedge) {
            for (const Point step : {Point{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}}) {
                const Point point = plan.style.placeLabels[wedge].point + step;
                CHECK(simulation.cell(point).owner == theorem.wedges[wedge].texture.at(point));
            }
        }
        const std::vector<Ray> rays = raysOf(theorem, plan, roomForRays(theorem, settings));
        for (const Ray& ray : rays) {
            for (const Ray& other : rays) CHECK((&ray == &other || overlap(ray.place, other.place) == 0));
        }
    }
}

TEST_CASE("theorem figure: it states the slopes and unit cells, at sizes fit for print") {
    const Sandbox box;
    if (!box.has("mutool pdftotext")) return;
    const std::string text =
        box.ok("whorl prove --pieces alfil,wazir --width 85mm -o t.pdf >&2; pdftotext -raw t.pdf -");
    for (const char* const part : {"2/3", "\u22121/2", "30 × 8", "5 × 1", "22/45", "215"}) {
        INFO(part);
        CHECK(holds(text, part));
    }
    const PdfMarks marks = marksIn(box, "t.pdf");
    CHECK(std::ranges::min(marks.lineWidths) > 0.499);
    for (const PdfLetter& letter : marks.letters) CHECK((letter.x > -0.5 && letter.x < 241));
    CHECK(marks.find("Limiting").size > 7.99);

    const std::string plate = box.ok(
        "whorl plate --panel 'prove;pieces=ferz,ferz' --panel 'shells=2;pieces=ferz,ferz' -o p.pdf; pdftotext -raw "
        "p.pdf -");
    CHECK((holds(plate, "2 × 1") && !holds(plate, "cells")));
    box.refused("whorl plate --panel 'prove;shells=50' -o x.pdf", 1, "no proof");
}

TEST_CASE("theorem figure: crowded slopes keep off the arrows, and a long unit cell is shown in part") {
    const Simulation simulation(Game{pieces("knight,knight,knight,knight")});
    const Theorem theorem = simulation.prove().theorem.value_or(Theorem{});
    REQUIRE(theorem.bands.size() == 17);
    const Scene scene(simulation, Frame::shells(shellsToShow(theorem)));
    for (const double width : {240, 340, 480}) {
        INFO(width);
        const PageSettings settings{.font = Font(""), .width = width};
        const DiagramPlan plan = theoremPlan(theorem, scene.region, scene.scheme(), settings);
        const std::vector<Ray> rays = raysOf(theorem, plan, roomForRays(theorem, settings));
        double hidden = 0;
        for (const Ray& ray : rays) {
            for (const Ray& other : rays) {
                if (&ray != &other) hidden += overlap(ray.place, other.place);
                for (const double share : {0.0, 0.3, 0.6, 0.9}) {
                    const Spot spot = between(other.exit, other.tip, share);
                    hidden += overlap(ray.place, Rect{spot.x, spot.y}.grown(0.5));
                }
            }
        }
        CHECK(hidden == 0);
    }
    const Sandbox box;
    if (!box.has("pdftotext")) return;
    const std::string text = box.ok("whorl prove --preset four-knights -o t.pdf >&2; pdftotext -raw t.pdf -");
    CHECK((holds(text, "Part of 12 × 1944") && holds(text, "6 × 3") && !holds(text, "Part of 6")));
}

TEST_CASE("theorem figure: the dashes run through the cells of the first settled shell") {
    const Sandbox box;
    if (!box.has("mutool")) return;
    // Shells 0 to 12 are 25 cells of 10 points, and the game is settled from shell 1.
    box.ok("whorl prove --pieces wazir,wazir --width 252pt --no-legend -o t.pdf");
    const std::vector<PdfShape> strokes = marksIn(box, "t.pdf").strokes;
    const auto dashes = std::ranges::find(strokes, "0 0 0", &PdfShape::colour);
    REQUIRE(dashes != strokes.end());
    CHECK(std::abs(dashes->right - dashes->left - 20) < 0.1);
}

TEST_CASE("theorem figure: the boards of a plate have one size and one level") {
    const Sandbox box;
    if (!box.has("mutool")) return;
    box.ok("whorl plate --panel 'prove;pieces=alfil,wazir' --panel 'prove;pieces=wazir,wazir' -o p.pdf");
    // The tallest line in each half of the page is the border of its board.
    std::array<PdfShape, 2> boards;
    for (const PdfShape& stroke : marksIn(box, "p.pdf").strokes) {
        PdfShape& board = boards.at(stroke.left < 240 ? 0 : 1);
        const bool grey = words(stroke.colour).front() == words(stroke.colour).back() && stroke.colour != "1 1 1";
        if (grey && stroke.bottom - stroke.top > board.bottom - board.top) board = stroke;
    }
    CHECK(boards[0].bottom - boards[0].top > 100);
    CHECK((std::abs(boards[0].top - boards[1].top) < 0.1 && std::abs(boards[0].bottom - boards[1].bottom) < 0.1));
}
