#include <fmt/format.h>

#include "jobs/draw/animation.hpp"
#include "jobs/draw/rendering.hpp"
#include "jobs/gallery/gallery.hpp"

namespace whorl {
namespace {

constexpr std::int64_t thumbnailPixels = 560;
// At the width of a page, about 300 dpi, and far below the 34 megapixels at which arXiv objects.
constexpr std::int64_t printPixels = 1800;
constexpr Interval fitForPrint{1000, 4100};

Recipe fitted(const Picture& picture, std::int64_t pixels) {
    std::string fit = std::to_string(pixels);
    if (picture.fit && picture.fit->crops) {
        const Size size = Viewport::fitting({0, 0, static_cast<double>(picture.fit->size.width),
                                             static_cast<double>(picture.fit->size.height)},
                                            pixels)
                              .size;
        fit = fmt::format("{}x{}", size.width, size.height);
    }
    return with(without(stillOf(picture), {"scale", "tiles", "compress", "dpi"}), "fit", fit);
}

bool printsWell(const Picture& picture) {
    if (picture.recipe.command != "render" || picture.tiles) return false;
    const Size size = sizeOf(picture);
    const bool distorted = picture.game.board == BoardKind::hex && !picture.fit && picture.png.scale == 1;
    const std::int64_t side = std::max(size.width, size.height);
    const bool measurable = static_cast<double>(side) / picture.png.dpi.value_or(72) * pointsPerInch <= longestPage;
    return !distorted && measurable && fitForPrint.contains(side);
}

/// The download that LaTeX should take, or null.
const GalleryFile* vectorOf(const GalleryFigure& figure) {
    for (const char* const extension : {".tex", ".pdf"}) {
        for (const GalleryFile& file : figure.downloads) {
            if (file.path.ends_with(extension)) return &file;
        }
    }
    return nullptr;
}

}  // namespace

void addCompanions(GalleryFigure& figure) {
    const GalleryFile& first = figure.downloads.front();
    const Picture picture = readPicture(first.recipe);
    const bool pixels = first.recipe.command == "render" || first.recipe.command == "animate";
    const double inches = picture.style.width.value_or(120 * pointsPerMillimetre) / pointsPerInch;
    const std::int64_t dpi =
        std::clamp<std::int64_t>(static_cast<std::int64_t>(1.3 * thumbnailPixels / inches), 10, 300);
    figure.thumbnail = {fmt::format("thumbnails/{}.png", figure.name),
                        pixels ? fitted(picture, thumbnailPixels) : with(first.recipe, "dpi", std::to_string(dpi))};
    if (const GalleryFile* const vector = vectorOf(figure)) {
        figure.print = *vector;
    } else if (pixels) {
        figure.print = printsWell(picture)
                           ? first
                           : GalleryFile{fmt::format("print/{}.png", figure.name), fitted(picture, printPixels)};
    } else {
        figure.print = {fmt::format("print/{}.pdf", figure.name), first.recipe};
    }
}

}  // namespace whorl
