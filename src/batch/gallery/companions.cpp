#include <fmt/format.h>

#include "batch/gallery/gallery.hpp"
#include "batch/pictures/animation.hpp"
#include "print/canvas/figure.hpp"
#include "query/answers/pixels.hpp"
#include "query/options/recipe_text.hpp"

namespace whorl {
namespace {

constexpr std::int64_t thumbnailPixels = 560;
// At the width of a page, about 300 dpi, and far below the 34 megapixels at which arXiv objects.
constexpr std::int64_t printPixels = 1800;
constexpr Interval fitForPrint{1000, 4100};

Recipe fitted(Render still, std::int64_t pixels) {
    Fit fit{{pixels, pixels}};
    if (still.fit && still.fit->crops) {
        const Extent shape{0, 0, static_cast<double>(still.fit->size.width),
                           static_cast<double>(still.fit->size.height)};
        fit = {Viewport::fitting(shape, pixels).size, true};
    }
    return recipeOf(Render{.subject = std::move(still.subject), .fit = fit, .zoom = still.zoom});
}

bool printsWell(const Render& job) {
    const Size size = sizeOf(job);
    const bool distorted = !sceneOf(job.subject).region.board().shape().formsColumns() && !job.fit && job.scale == 1;
    const std::int64_t side = std::max(size.width, size.height);
    const bool measurable = static_cast<double>(side) / job.png.dpi.value_or(72) * pointsPerInch <= longestPage;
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
    const Job job = readJob(first.recipe);
    const std::string thumbnail = fmt::format("thumbnails/{}.png", figure.name);
    if (const PageStyle* const page = partOf<PageStyle>(job)) {
        const double inches =
            (page->sheet ? page->sheet->width : page->width.value_or(120 * pointsPerMillimetre)) / pointsPerInch;
        const std::int64_t dpi =
            std::clamp<std::int64_t>(static_cast<std::int64_t>(1.3 * thumbnailPixels / inches), 10, 300);
        figure.thumbnail = {thumbnail, with(first.recipe, "dpi", std::to_string(dpi))};
        figure.print = {fmt::format("print/{}.pdf", figure.name), first.recipe};
    } else {
        const Animation* const animation = partOf<Animation>(job);
        const Render still = animation != nullptr ? stillOf(*animation) : *partOf<Render>(job);
        figure.thumbnail = {thumbnail, fitted(still, thumbnailPixels)};
        const bool usable = animation == nullptr && first.path.ends_with(".png") && printsWell(still);
        figure.print =
            usable ? first : GalleryFile{fmt::format("print/{}.png", figure.name), fitted(still, printPixels)};
    }
    if (const GalleryFile* const vector = vectorOf(figure)) figure.print = *vector;
}

}  // namespace whorl
