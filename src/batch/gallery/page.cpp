#include <fmt/format.h>

#include "batch/gallery/gallery.hpp"
#include "core/support/text.hpp"
#include "query/answers/exploring.hpp"
#include "query/answers/pixels.hpp"
#include "query/options/recipe_text.hpp"
#include "raster/colour_table.hpp"
#include "system/files.hpp"
#include "text/built_in.hpp"
#include "text/escape.hpp"
#include "text/maths.hpp"

namespace whorl {
namespace {

/// Plates, plots and puzzles carry their own legend. The range of mex values is known only from playing.
std::string keyOf(const Job& job) {
    const Subject* const subject = partOf<Subject>(job);
    if (subject == nullptr || (partOf<PageStyle>(job) != nullptr && partOf<Diagram>(job) == nullptr)) return {};
    const IndexScheme scheme = sceneOf(*subject).scheme();
    if (!scheme.openEnded) return keyAsHtml(scheme, colourTable(scheme, subject->palette), namesOf(*subject));
    return keyAsHtml({{"Value 0", subject->palette[1]}, {"Largest value", subject->palette.back()}});
}

/// A pyramid is seen through its page.
std::string linkTo(const GalleryFile& file) {
    return file.path.ends_with(".dzi") ? std::filesystem::path(file.path).replace_extension("html").string()
                                       : file.path;
}

/// What a click on the thumbnail opens: the first file that a browser shows, unless that would be a speck.
std::string targetOf(const GalleryFigure& figure) {
    constexpr std::int64_t speck = 560;
    for (const GalleryFile& file : figure.downloads) {
        if (contains({"eps", "tex", "npy", "csv"}, extensionOf(file.path))) continue;
        const Job job = readJob(file.recipe);
        const Render* const render = partOf<Render>(job);
        if (render == nullptr || render->tiles) return linkTo(file);
        const Size size = sizeOf(*render);
        if (std::max(size.width, size.height) >= speck) return file.path;
    }
    return (figure.print.path.ends_with(".tex") ? figure.thumbnail : figure.print).path;
}

/// A thumbnail is a still, so it says when there is more behind it.
std::string badgeOf(const Job& job, const std::string& target) {
    if (target.ends_with(".html")) return R"(<span class="badge">Deep zoom</span>)";
    return std::holds_alternative<Animation>(job) ? R"(<span class="badge play">Animation</span>)" : "";
}

std::string cardOf(const GalleryFigure& figure) {
    std::string links;
    std::vector<std::string> commands;
    for (const GalleryFile& file : figure.downloads) {
        links += fmt::format(R"(<a href="{0}" aria-label="{1} as {2}">{2}</a>)", linkTo(file), figure.name,
                             extensionOf(file.path));
        // Whoever copies the command lacks the gallery's folders.
        const std::string output = std::filesystem::path(file.path).filename().string();
        commands.push_back(escapeMarkup(commandLine(file.recipe, output)));
    }
    const std::optional<Recipe> explore = exploring(figure.downloads.front().recipe);
    const Job job = readJob(figure.downloads.front().recipe);
    const std::string target = targetOf(figure);
    return filledIn(builtInFile("data/gallery-card.html"),
                    {{"name", figure.name},
                     {"target", target},
                     {"badge", badgeOf(job, target)},
                     {"thumbnail", figure.thumbnail.path},
                     {"caption", figure.caption.empty() ? htmlOfLatex(figure.latex) : escapeMarkup(figure.caption)},
                     {"credit", escapeMarkup(figure.credit)},
                     {"key", keyOf(job)},
                     {"links", links},
                     {"explore", explore ? filledIn(builtInFile("data/explore-command.html"),
                                                    {{"command", escapeMarkup(commandLine(*explore))}})
                                         : ""},
                     {"commands", joined(commands, "\n")}});
}

}  // namespace

std::string galleryPage(const Gallery& gallery) {
    std::string cards;
    for (const GalleryFigure& figure : gallery.figures) cards += cardOf(figure);
    return filledIn(builtInFile("data/gallery.html"),
                    {{"title", escapeMarkup(gallery.title.empty() ? "Figures" : gallery.title)},
                     {"count", counted(std::ssize(gallery.figures), "figure")},
                     {"cards", cards}});
}

}  // namespace whorl
