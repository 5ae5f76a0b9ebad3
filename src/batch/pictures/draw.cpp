#include "batch/pictures/draw.hpp"

#include "batch/pictures/animation.hpp"
#include "batch/pictures/draw.hpp"
#include "batch/tiles/tiling.hpp"
#include "core/support/text.hpp"
#include "print/pages/page_drawing.hpp"
#include "query/answers/pixels.hpp"
#include "query/options/job.hpp"
#include "system/files.hpp"
#include "system/png_writer.hpp"

namespace whorl {
namespace {

/// For the formats that are one file. Any scratch files go beside the path.
void drawInto(OutputFile& file, const Job& job, const Recipe& recipe, const std::string& format,
              const std::filesystem::path& beside, const Execution& execution) {
    if (const Animation* const animation = partOf<Animation>(job)) {
        if (format == "mp4" || format == "gif") return animateToVideo(*animation, recipe, beside, file, execution);
        return animate(*animation, recipe, file, execution);
    }
    if (const Render* const pixels = partOf<Render>(job)) {
        const auto write = [&](const Raster& raster) {
            writePng(raster, file, pngSettings(pixels->png, recipe), execution);
        };
        if (format == "png") return render(*pixels, write, execution);
        (format == "npy" ? writeNpy : writeCsv)(sceneOf(pixels->subject), file, execution);
        return note(execution, "the top left is " + placeInWords(*topLeftOf(*pixels), pixels->subject));
    }
    if (format != "txt") return drawPage(job, recipe, format, file, illustratorOf(job, execution), execution);
    file.write(diagramAsText(*partOf<Diagram>(job), execution));
    file.commit();
}

}  // namespace

void draw(const Job& job, const Recipe& recipe, const std::filesystem::path& path, const Execution& execution) {
    const std::string format = formatFor(formatsOf(job), path);
    if (format == "dzi") return renderTiles(*partOf<Render>(job), recipe, path, execution);
    if (format == "tex") return drawPage(job, recipe, path, illustratorOf(job, execution), execution);
    OutputFile file(path);
    drawInto(file, job, recipe, format, path, execution);
}

void draw(const Job& job, const std::filesystem::path& path, const Execution& execution) {
    const Job whole = completed(job);
    draw(whole, recipeOf(whole), path, execution);
}

void draw(const Recipe& recipe, const std::filesystem::path& path, const Execution& execution) {
    const Recipe stored = standalone({kindNamed(recipe.command).command, recipe.options});
    draw(readJob(stored), stored, path, execution);
}

std::string drawToMemory(const Job& job, Format format, const Execution& execution) {
    constexpr std::array names{"png", "pdf", "svg", "eps", "txt", "npy", "csv", "mp4", "gif"};
    const std::string name = names.at(static_cast<std::size_t>(format));
    const Job whole = completed(job);
    choose("format", name, formatsOf(whole));
    std::string bytes;
    OutputFile memory(&bytes);
    const bool video = format == Format::mp4 || format == Format::gif;
    drawInto(memory, whole, recipeOf(whole), name,
             video ? std::filesystem::temp_directory_path() / ("whorl." + name) : "", execution);
    return bytes;
}

}  // namespace whorl
