#include "batch/gallery/folder.hpp"

#include <fmt/format.h>

#include "query/options/recipe_text.hpp"
#include "system/delivery.hpp"
#include "text/built_in.hpp"

namespace whorl {
namespace {

namespace fs = std::filesystem;

std::string recipeHash(const GalleryFile& file) { return hashOfText(encodeRecipe(file.recipe)); }

/// The figures whose files are all there, whichever version drew them.
Gallery drawnPart(Gallery gallery, const fs::path& folder, const Ledger& ledger) {
    std::erase_if(gallery.figures, [&](const GalleryFigure& figure) {
        for (const auto& [name, file] : filesOf(figure)) {
            if (!ledger.stampOf(name).ends_with(recipeHash(*file)) || !fs::exists(folder / name)) return true;
        }
        return false;
    });
    return gallery;
}

}  // namespace

std::string stampOf(const GalleryFile& file) { return fmt::format("{}/{}", version(), recipeHash(file)); }

std::map<std::string, const GalleryFile*> filesOf(const GalleryFigure& figure) {
    std::map<std::string, const GalleryFile*> files{{figure.thumbnail.path, &figure.thumbnail},
                                                    {figure.print.path, &figure.print}};
    for (const GalleryFile& file : figure.downloads) files[file.path] = &file;
    return files;
}

void writeIndexes(const Gallery& gallery, const fs::path& folder, const Execution& execution) {
    // Another run may add a figure meanwhile, so whoever writes looks again afterwards.
    constexpr int mostLooks = 5;
    for (int look = 0; look < mostLooks; ++look) {
        const Ledger ledger(folder);
        const Gallery drawn = drawnPart(gallery, folder, ledger);
        const std::string page = galleryPage(drawn);
        const std::string latex = galleryLatex(drawn);
        const std::string stamp = hashOfText(page + latex);
        if (ledger.isCurrent(indexBatch, stamp) && hashOfFile(folder / pageName) == hashOfText(page)) return;
        Delivery indexes(folder, indexBatch, {}, execution);
        writeFile(indexes.draft() / pageName, page);
        writeFile(indexes.draft() / latexName, latex);
        indexes.commit(stamp);
    }
}

}  // namespace whorl
