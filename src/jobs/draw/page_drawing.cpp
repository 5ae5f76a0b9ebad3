#include "jobs/draw/page_drawing.hpp"

#include "jobs/draw/rendering.hpp"
#include "jobs/recipe/formats.hpp"
#include "puzzles/plies/plies.hpp"
#include "render/diagram/share_plot.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double gap = 6;

/// A figure needs a legend unless its marks speak for themselves.
bool wantsLegend(const Picture& picture) {
    if (picture.recipe.command == "friendly") return picture.friendlyLook.proof;
    return picture.recipe.command != "diagram" || picture.recipe.options.contains("names") || picture.view.turns ||
           picture.scene().scheme().kind != IndexScheme::Kind::owner;
}

/// Only a dark background becomes the paper, since a journal's is white.
Colour paperOf(const Picture& picture) {
    const Picture& first = picture.plate.panels.empty() ? picture : picture.plate.panels.front();
    return first.showsGame() && inkOn(first.palette[0]) == white ? first.palette[0] : white;
}

/// All the characters that the page may need.
std::string letteringOf(const Picture& picture) {
    std::string text = picture.recipe.command == "plies" ? "0a\u265A" : "0a\u2212";
    for (const auto& [name, value] : picture.recipe.options) text += value;
    for (const Picture& panel : picture.plate.panels) text += letteringOf(panel);
    return text;
}

}  // namespace

FigureWithLegend illustrate(const Picture& picture, const Stationery& stationery, const Execution& execution) {
    const std::string& command = picture.recipe.command;
    if (command == "diagram") return illustrateDiagram(picture, stationery, execution);
    if (command == "plate") return illustratePlate(picture, stationery, execution);
    if (command == "plies") return chess::illustrate(chess::fewestMoves(picture.ply), picture.style.width, stationery);
    if (command == "friendly") {
        return friendly::illustrate(friendly::solve(picture.friendlyProblem, false, execution).colouring,
                                    picture.friendlyLook, picture.style.width, stationery);
    }
    const Statistics counts = statistics(picture.game, picture.frame, picture.view.turns, execution);
    return sharePlot(counts, colourTable(picture.scene().scheme(), picture.palette), picture.names,
                     picture.style.width.value_or(120 * pointsPerMillimetre), stationery);
}

void drawPage(const Picture& picture, const std::filesystem::path& path, const Illustrator& illustrator,
              const Execution& execution) {
    const std::string format = formatFor(formatsOf(picture), path);
    OutputFile file(path);
    const Stationery stationery{Font(picture.style.font, letteringOf(picture)), paperOf(picture)};
    // A character that the font lacks fails before the work.
    paragraph(picture.style.title, Stationery::titleSize, longestPage, stationery);
    const FigureWithLegend body = illustrator(stationery);
    const bool legend = picture.style.legend.value_or(wantsLegend(picture));
    const bool lettered = legend || !picture.style.title.empty();
    const double width =
        picture.style.width || !lettered ? body.figure.width : std::max(body.figure.width, 50 * pointsPerMillimetre);
    Page page{stacked({paragraph(picture.style.title, Stationery::titleSize, width, stationery), body.figure,
                       legend ? body.legend.figure(width, stationery) : Figure{}},
                      gap),
              stationery, picture.style.title};
    if (page.figure.height > longestPage) throw UsageError("the page would be more than 5 m tall; lower --width");
    // Lettering on the page needs paper behind it. Without any, what is outside the frame stays transparent.
    const bool clear = picture.showsGame() && picture.palette[0].alpha == 0;
    page.opaque = !clear && (lettered || body.lettered);
    writePage(page, format, file, pngSettings(picture), execution);
}

}  // namespace whorl
