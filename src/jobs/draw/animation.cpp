// Each frame is a picture in its own right, played afresh: the board after some turns, or a zoomed overview.
#include <fmt/format.h>

#include <cmath>

#include "core/simulation/turn_clock.hpp"
#include "jobs/draw/rendering.hpp"
#include "jobs/recipe/recipe_file.hpp"

#include "core/support/threads.hpp"
#include "files/files.hpp"
#include "jobs/draw/animation.hpp"
#include "jobs/recipe/ownership.hpp"

namespace whorl {
namespace {

constexpr double firstZoomCells = 9;
constexpr int pauseAtEnd = 1500;

/// The last turn that places a piece before the region's end.
Turn lastTurn(Scene scene, const Execution& execution) {
    const int players = scene.rules.count();
    TurnClock clock(players);
    scene.view.colourBy = ColourBy::owner;
    play(scene, execution, [&](const Segment& segment) { clock.count(segment.values, {0, segment.size}); });
    Turn last = 1;
    for (int owner = 1; owner <= players; ++owner) last = std::max(last, clock.next(owner) - players);
    return last;
}

class Film {
public:
    Film(const Picture& picture, const Execution& execution)
        : picture_(picture),
          execution_(execution),
          scene_(picture.scene()),
          colours_(colourTable(measuredScheme(scene_, execution), picture.palette)),
          zooms_(picture.animation.motion == Animation::Motion::zoom),
          turns_(zooms_ ? 0 : std::min(lastTurn(scene_, execution), scene_.view.turns.value_or(unbounded))),
          frames_(std::max(std::llround(picture.animation.seconds * picture.animation.framesPerSecond), 2LL)) {}

    [[nodiscard]] std::int64_t frames() const { return frames_; }

    /// Rounded so that the times add up.
    [[nodiscard]] int milliseconds(std::int64_t frame) const {
        const std::int64_t rate = picture_.animation.framesPerSecond;
        return static_cast<int>((frame + 1) * 1000 / rate - frame * 1000 / rate);
    }

    [[nodiscard]] Recipe recipeOf(std::int64_t frame) const {
        const Recipe still = stillOf(picture_);
        return zooms_ ? with(still, "zoom", fmt::format("{}", zoomAt(frame)))
                      : with(still, "turns", std::to_string(turnsAt(frame)));
    }

    /// Draws the frames in parallel, and hands them over in order.
    void shoot(const std::function<void(std::int64_t frame, const Raster&)>& take) const {
        Progress progress(execution_, "animating");
        const Size size = picture_.fit.value_or(Fit{}).size;
        const int threads =
            threadsWithinMemory(execution_, 8.0 * sizeof(Colour) * static_cast<double>(size.width * size.height));
        parallelInOrder(frames_, threads, [&](std::int64_t frame, int) -> Sequel {
            Scene scene = scene_;
            if (!zooms_) scene.view.turns = turnsAt(frame);
            return [&, frame,
                    raster = fittedRaster(picture_, scene, colours_, zooms_ ? zoomAt(frame) : 1, {.threads = 1})] {
                take(frame, raster);
                progress.reach(shareAt(frame));
            };
        });
    }

private:
    [[nodiscard]] double shareAt(std::int64_t frame) const {
        return static_cast<double>(frame) / static_cast<double>(frames_ - 1);
    }

    /// One turn at a time at first. If there are more turns than frames, the edge then moves at a steady speed.
    [[nodiscard]] Turn turnsAt(std::int64_t frame) const {
        if (turns_ <= frames_) return ceilDiv((frame + 1) * turns_, frames_);
        return frame + 1 + std::llround(static_cast<double>(turns_ - frames_) * shareAt(frame) * shareAt(frame));
    }

    [[nodiscard]] double zoomAt(std::int64_t frame) const {
        const Extent whole = viewportOf(scene_.region, picture_.fit.value_or(Fit{}), 1).extent;
        return std::pow(std::max(std::max(whole.width(), whole.height()) / firstZoomCells, 1.0), 1 - shareAt(frame));
    }

    const Picture& picture_;
    const Execution& execution_;
    Scene scene_;
    ColourTable colours_;
    bool zooms_;
    Turn turns_;
    std::int64_t frames_;
};

}  // namespace

Recipe stillOf(const Picture& picture) {
    if (picture.recipe.command != "animate") return picture.recipe;
    Recipe still = without({"render", picture.recipe.options}, {"motion", "length", "fps", "size"});
    if (picture.frame.kind() == Frame::Kind::shells)
        still = with(still, "shells", std::to_string(picture.frame.size()));
    const Fit fit = picture.fit.value_or(Fit{});
    return with(still, "fit",
                fit.crops ? fmt::format("{}x{}", fit.size.width, fit.size.height) : std::to_string(fit.size.width));
}

void animate(const Picture& picture, const std::filesystem::path& path, const Execution& execution) {
    OutputFile file(path);
    const Film film(picture, execution);
    PngWriter writer(file, pngSettings(picture), {.threads = 1}, film.frames());
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        writer.add(raster, film.milliseconds(frame) + (frame + 1 == film.frames() ? pauseAtEnd : 0));
    });
    writer.finish();
}

void animateToFrames(const Picture& picture, const std::filesystem::path& folder, const Execution& execution) {
    const auto pathOf = [&](std::int64_t frame) { return folder / fmt::format("frame-{:04}.png", frame + 1); };
    makeFolder(folder);
    const Film film(picture, execution);
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        OutputFile file(pathOf(frame));
        writePng(raster, file, {.compression = picture.png.compression, .comment = recipeComment(film.recipeOf(frame))},
                 {.threads = 1});
    });
    for (std::int64_t frame = film.frames(); madeByWhorl(pathOf(frame)); ++frame)
        std::filesystem::remove(pathOf(frame));
}

}  // namespace whorl
