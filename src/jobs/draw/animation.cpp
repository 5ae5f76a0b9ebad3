// Each frame is a picture in its own right, played afresh: the board after some turns, or a zoomed overview.
#include <fmt/format.h>

#include <cmath>

#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "files/delivery.hpp"
#include "files/files.hpp"
#include "jobs/draw/animation.hpp"
#include "jobs/draw/banner.hpp"
#include "jobs/draw/growth.hpp"
#include "jobs/draw/old_folders.hpp"
#include "jobs/draw/rendering.hpp"
#include "jobs/draw/video.hpp"
#include "jobs/recipe/recipe_file.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double firstZoomCells = 9;
constexpr double cameraMargin = 1.1;
constexpr int pauseAtEnd = 1500;

/// The title, and the picture under it. A size that is given in full includes the title.
struct Screen {
    Picture picture;
    Image banner;

    explicit Screen(const Picture& whole) : picture(whole), banner(bannerOf(whole, sizeOf(whole))) {
        if (!picture.fit->crops) return;
        picture.fit->size.height -= banner.size.height;
        if (picture.fit->size.height < 1) throw UsageError("the title leaves no room for the board at that size");
    }

    [[nodiscard]] Size size() const { return {banner.size.width, banner.size.height + sizeOf(picture).height}; }
};

std::string frameName(std::int64_t number) { return fmt::format("frame-{:04}.png", number); }

class Film {
public:
    Film(Screen screen, const Execution& execution)
        : picture_(std::move(screen.picture)),
          banner_(std::move(screen.banner)),
          execution_(execution),
          scene_(picture_.scene()),
          colours_(colourTable(measuredScheme(scene_, execution), picture_.palette)),
          frames_(picture_.animation.frames()) {
        if (picture_.animation.motion == Animation::Motion::zoom) return;
        growth_.emplace(scene_, execution);
        turns_ = std::min(growth_->lastTurn(), scene_.view.turns.value_or(unbounded));
    }

    [[nodiscard]] std::int64_t frames() const { return frames_; }

    /// Rounded so that the times add up.
    [[nodiscard]] int milliseconds(std::int64_t frame) const {
        const std::int64_t rate = picture_.animation.framesPerSecond;
        return static_cast<int>((frame + 1) * 1000 / rate - frame * 1000 / rate);
    }

    [[nodiscard]] Recipe recipeOf(std::int64_t frame) const {
        Recipe still = stillOf(picture_);
        if (zoomAt(frame) != 1) still = with(still, "zoom", fmt::format("{}", zoomAt(frame)));
        return growth_ ? with(still, "turns", std::to_string(turnsAt(frame))) : still;
    }

    /// Draws the frames in parallel, and hands them over in order.
    void shoot(const std::function<void(std::int64_t frame, const Raster&)>& take) const {
        Progress progress(execution_, "animating");
        const Size size = picture_.fit.value_or(Fit{}).size;
        const int threads =
            threadsWithinMemory(execution_, 8.0 * sizeof(Colour) * static_cast<double>(size.width * size.height));
        parallelInOrder(frames_, threads, [&](std::int64_t frame, int) -> Sequel {
            Scene scene = scene_;
            if (growth_) scene.view.turns = turnsAt(frame);
            return [&, frame,
                    raster =
                        underBanner(banner_, fittedRaster(picture_, scene, colours_, zoomAt(frame), {.threads = 1}))] {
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
        const double closest = std::max(std::max(whole.width(), whole.height()) / firstZoomCells, 1.0);
        if (!growth_) return std::pow(closest, 1 - shareAt(frame));
        if (!picture_.animation.follows || scene_.region.windowed) return 1;
        // A wide screen shows only a band of the frame, and must still hold the pieces.
        const Extent all = extentOf(scene_.region);
        const double shown = std::min(whole.width() / all.width(), whole.height() / all.height());
        return std::clamp(shown * growth_->reachAt(turns_) / (cameraMargin * growth_->reachAt(turnsAt(frame))), 1.0,
                          closest);
    }

    Picture picture_;
    Image banner_;
    const Execution& execution_;
    Scene scene_;
    ColourTable colours_;
    std::int64_t frames_;
    std::optional<Growth> growth_;  // none if it only zooms
    Turn turns_ = 0;
};

void animateToVideo(const Picture& picture, const std::filesystem::path& path, const Execution& execution) {
    Screen screen(picture);
    const int rate = picture.animation.framesPerSecond;
    VideoWriter writer(path, screen.size(), rate, recipeComment(picture.recipe));
    const Film film(std::move(screen), execution);
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        writer.add(raster, 1 + (frame + 1 == film.frames() ? pauseAtEnd * rate / 1000 : 0));
    });
    writer.finish();
}

}  // namespace

Recipe stillOf(const Picture& picture) {
    if (picture.recipe.command != "animate") return picture.recipe;
    Recipe still = without({"render", picture.recipe.options}, {"motion", "length", "fps", "size", "title", "follow"});
    if (picture.frame.kind() == Frame::Kind::shells)
        still = with(still, "shells", std::to_string(picture.frame.size()));
    const Fit fit = picture.fit.value_or(Fit{});
    return with(still, "fit",
                fit.crops ? fmt::format("{}x{}", fit.size.width, fit.size.height) : std::to_string(fit.size.width));
}

void animate(const Picture& picture, const std::filesystem::path& path, const Execution& execution) {
    if (contains({"mp4", "gif"}, extensionOf(path))) return animateToVideo(picture, path, execution);
    OutputFile file(path);
    const Film film(Screen(picture), execution);
    PngWriter writer(file, pngSettings(picture), {.threads = 1}, film.frames());
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        writer.add(raster, film.milliseconds(frame) + (frame + 1 == film.frames() ? pauseAtEnd : 0));
    });
    writer.finish();
}

std::vector<std::string> claimFrames(const Picture& picture, const std::filesystem::path& folder,
                                     const Execution& execution) {
    adopt(folder, "frames", oldPictures(folder, frameName));
    std::vector<std::string> names;
    while (std::ssize(names) < picture.animation.frames()) names.push_back(frameName(std::ssize(names) + 1));
    requireFree(folder, names, execution);
    return names;
}

void animateToFrames(const Picture& picture, const std::filesystem::path& folder, const Execution& execution) {
    const std::vector<std::string> names = claimFrames(picture, folder, execution);
    makeFolder(folder);
    Delivery frames(folder, "frames", {}, execution);
    const Film film(Screen(picture), execution);
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        OutputFile file(frames.draft() / names[frame]);
        writePng(raster, file, {.compression = picture.png.compression, .comment = recipeComment(film.recipeOf(frame))},
                 {.threads = 1});
    });
    frames.commit();
}

}  // namespace whorl
