#include "jobs/draw/page_drawing.hpp"

#include "files/delivery.hpp"
#include "jobs/draw/page_layout.hpp"
#include "jobs/draw/rendering.hpp"
#include "jobs/recipe/formats.hpp"
#include "puzzles/plies/plies.hpp"
#include "render/diagram/share_plot.hpp"
#include "render/vector/latex_overlay.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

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

/// Text that cannot be set fails before the work.
void requireLettering(const Picture& picture, const Font& font) {
    font.require(picture.style.title);
    if (picture.recipe.options.contains("names")) {
        for (const std::string& name : picture.names) font.require(name);
    }
    for (const Picture& panel : picture.plate.panels) requireLettering(panel, font);
}

Page pageOf(const Picture& picture, const Font& font, const Illustrator& illustrator) {
    requireLettering(picture, font);
    Page page =
        laidOut(picture, {font, paperOf(picture)}, picture.style.legend.value_or(wantsLegend(picture)), illustrator);
    if (picture.showsGame() && picture.palette[0].alpha == 0) page.opaque = false;
    return page;
}

void drawForLatex(const Picture& picture, const std::filesystem::path& path, const Illustrator& illustrator,
                  const Execution& execution) {
    const std::filesystem::path pdfPath = std::filesystem::path(path).replace_extension("pdf");
    requireLatexName(pdfPath.filename().string());
    OutputFile tex(path);
    CompanionFile pdf(pdfPath, execution);
    const LatexPage page = asLatex(pageOf(picture, Font(picture.style.font).standingInForLatex(), illustrator),
                                   pdfPath.filename().string(), pngSettings(picture).comment, execution);
    pdf.file().write(page.pdf);
    tex.write(page.tex);
    pdf.file().commit();
    pdf.commit();
    tex.commit();
}

}  // namespace

FigureWithLegend illustrate(const Picture& asked, const Stationery& stationery, const Execution& execution) {
    Picture picture = asked;
    picture.style.width = stationery.width;
    picture.png.dpi = picture.png.dpi.value_or(defaultDpi) * stationery.scale;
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
    if (format == "tex") return drawForLatex(picture, path, illustrator, execution);
    OutputFile file(path);
    writePage(pageOf(picture, Font(picture.style.font), illustrator), format, file, pngSettings(picture), execution);
}

}  // namespace whorl
