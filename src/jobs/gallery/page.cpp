#include <fmt/format.h>

#include "core/support/text.hpp"
#include "files/built_in.hpp"
#include "files/escape.hpp"
#include "files/files.hpp"
#include "jobs/gallery/gallery.hpp"
#include "jobs/recipe/recipe_text.hpp"
#include "render/colour/key.hpp"

namespace whorl {
namespace {

/// Plates, plots and puzzles carry their own legend. The range of mex values is known only from playing.
std::string keyOf(const Picture& picture) {
    if (!picture.showsGame() || picture.recipe.command == "stats") return {};
    const IndexScheme scheme = picture.scene().scheme();
    if (scheme.kind != IndexScheme::Kind::mex)
        return keyAsHtml(scheme, colourTable(scheme, picture.palette), picture.names);
    return keyAsHtml({{"Value 0", picture.palette[1]}, {"Largest value", picture.palette.back()}});
}

/// A pyramid is seen through its page.
std::string linkTo(const GalleryFile& file) {
    return file.path.ends_with(".dzi") ? std::filesystem::path(file.path).replace_extension("html").string()
                                       : file.path;
}

std::string cardOf(const GalleryFigure& figure) {
    std::string links;
    std::vector<std::string> commands;
    for (const GalleryFile& file : figure.downloads) {
        links += fmt::format(R"(<a href="{0}" aria-label="{1} as {2}">{2}</a>)", linkTo(file), figure.name,
                             extensionOf(file.path));
        commands.push_back(escapeMarkup(commandLine(file.recipe, file.path)));
    }
    const auto shown =
        std::ranges::find_if(figure.downloads, [](const GalleryFile& file) { return !file.path.ends_with(".eps"); });
    return filledIn(builtInFile("data/gallery-card.html"),
                    {{"name", figure.name},
                     {"target", shown == figure.downloads.end() ? figure.print.path : linkTo(*shown)},
                     {"thumbnail", figure.thumbnail.path},
                     {"caption", escapeMarkup(figure.caption)},
                     {"credit", escapeMarkup(figure.credit)},
                     {"key", keyOf(readPicture(figure.downloads.front().recipe))},
                     {"links", links},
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
