#include "print/pages/page_drawing.hpp"

#include <set>

#include "print/canvas/page.hpp"
#include "print/diagram/chart.hpp"
#include "print/pages/diagram_content.hpp"
#include "print/pages/page_drawing.hpp"
#include "print/puzzles/figures.hpp"
#include "puzzles/friendly/friendly.hpp"
#include "puzzles/plies/plies.hpp"
#include "query/answers/pixels.hpp"
#include "query/options/recipe_text.hpp"
#include "system/delivery.hpp"
#include "system/files.hpp"
#include "system/png_writer.hpp"
#include "text/latex.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// A figure needs a legend unless its marks speak for themselves.
bool wantsLegend(const Job& job) {
    if (const FriendlyFigure* const figure = partOf<FriendlyFigure>(job)) return figure->proof;
    const Diagram* const diagram = partOf<Diagram>(job);
    if (diagram == nullptr) return true;
    const Subject& subject = diagram->subject;
    const Scene scene = sceneOf(subject);
    return !subject.names.empty() || subject.view.turns || scene.scheme().kind != IndexScheme::Kind::owner ||
           !scene.rules.fixtures.empty() || !furtherPiecesOf(subject).empty() ||
           (diagram->style.path && scene.rules.hasOwnSpirals());
}

/// Only a dark background becomes the paper, since a journal's is white.
Colour paperOf(const Job& job) {
    if (const Plate* const plate = partOf<Plate>(job)) return paperOf(plate->panels.front());
    const Subject* const subject = partOf<Subject>(job);
    return subject != nullptr && inkOn(subject->palette[0]) == white ? subject->palette[0] : white;
}

/// Text that cannot be set fails before the work.
void requireLettering(const Job& job, const Font& font) {
    font.require(partOf<PageStyle>(job)->title);
    if (const Subject* const subject = partOf<Subject>(job)) {
        for (const std::string& name : subject->names) font.require(name);
    }
    if (const Plate* const plate = partOf<Plate>(job)) {
        for (const Job& panel : plate->panels) requireLettering(panel, font);
    }
}

Page pageOf(const Job& job, const Font& font, const Illustrator& illustrator) {
    requireLettering(job, font);
    Page page =
        laidOut(job, {font, paperOf(job)}, partOf<PageStyle>(job)->legend.value_or(wantsLegend(job)), illustrator);
    if (const Subject* const subject = partOf<Subject>(job))
        page.opaque = page.opaque && subject->palette[0].alpha != 0;
    return page;
}

void drawForLatex(const Job& job, const Recipe& recipe, const std::filesystem::path& path,
                  const Illustrator& illustrator, const Execution& execution) {
    const std::filesystem::path pdfPath = drawingOf(path);
    requireLatexName(path.filename().string());
    OutputFile tex(path);
    CompanionFile pdf(pdfPath, execution);
    const LatexPage page = asLatex(pageOf(job, Font(partOf<PageStyle>(job)->font).standingInForLatex(), illustrator),
                                   pdfPath.filename().string(), recipeComment(recipe), execution);
    pdf.file().write(page.pdf);
    tex.write(page.tex);
    pdf.file().commit();
    pdf.commit();
    tex.commit();
}

FigureWithLegend illustrate(const SharePlot& job, const PageSettings& settings, const Execution& execution) {
    const Subject& subject = job.subject;
    const Statistics counts = subject.simulation.statistics(frameOf(subject), {subject.view.turns, true}, execution);
    return sharePlot(counts, colourTable(sceneOf(subject).scheme(), subject.palette), namesOf(subject),
                     settings.width.value_or(120 * pointsPerMillimetre), settings);
}

FigureWithLegend illustrate(const FriendlyFigure& job, const PageSettings& settings, const Execution& execution) {
    return friendly::illustrate(friendly::solve({job.grid, job.need}, false, execution).colouring,
                                {job.proof, job.numbers}, settings);
}

FigureWithLegend illustrate(const PliesFigure& job, const PageSettings& settings, const Execution& /*execution*/) {
    return chess::illustrate(chess::fewestMoves(job.ply), settings);
}

}  // namespace

FigureWithLegend illustrate(const Job& job, const PageSettings& settings, const Execution& execution) {
    return std::visit(
        [&](const auto& own) -> FigureWithLegend {
            if constexpr (requires { own.page; }) return illustrate(own, settings, execution);
            throw UsageError("that job has no page");
        },
        static_cast<const Job::variant&>(job));
}

// A figure may be laid out more than once, and its notes are the same each time.
Illustrator illustratorOf(const Job& job, const Execution& execution) {
    Execution once = execution;
    once.note = [execution, noted = std::make_shared<std::set<std::string>>()](std::string_view message) {
        if (noted->emplace(message).second) note(execution, message);
    };
    return [&job, once](const PageSettings& settings) { return illustrate(job, settings, once); };
}

void drawPage(const Job& job, const Recipe& recipe, const std::filesystem::path& path, const Illustrator& illustrator,
              const Execution& execution) {
    const std::string format = formatFor(formatsOf(job), path);
    if (format == "tex") return drawForLatex(job, recipe, path, illustrator, execution);
    OutputFile file(path);
    drawPage(job, recipe, format, file, illustrator, execution);
}

void drawPage(const Job& job, const Recipe& recipe, std::string_view format, OutputFile& file,
              const Illustrator& illustrator, const Execution& execution) {
    writePage(pageOf(job, Font(partOf<PageStyle>(job)->font), illustrator), format, file,
              pngSettings(*partOf<PngStyle>(job), recipe), execution);
}

}  // namespace whorl
