// Each frame is a picture in its own right, played afresh: the board after some turns, or a zoomed overview.
#include <fmt/format.h>

#include <cmath>

#include "batch/pictures/animation.hpp"
#include "batch/pictures/growth.hpp"
#include "batch/pictures/video.hpp"
#include "core/support/text.hpp"
#include "core/support/threads.hpp"
#include "print/pages/page_drawing.hpp"
#include "query/answers/pixels.hpp"
#include "query/options/recipe_text.hpp"
#include "system/delivery.hpp"
#include "system/files.hpp"
#include "system/png_writer.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr double firstZoomCells = 9;
constexpr double cameraMargin = 1.1;
constexpr int pauseAtEnd = 1500;
constexpr const char* framesBatch = "frames";

/// The title, and the picture under it. A size that is given in full includes the title.
struct Screen {
    Animation job;
    Image banner;

    explicit Screen(const Animation& whole) : job(whole), banner(bannerOf(whole, sizeOf(stillOf(whole)))) {
        if (!job.size.crops) return;
        job.size.size.height -= banner.size.height;
        if (job.size.size.height < 1) throw UsageError("the title leaves no room for the board at that size");
    }

    [[nodiscard]] Size size() const { return {banner.size.width, banner.size.height + sizeOf(stillOf(job)).height}; }
};

std::int64_t framesOf(const Animation& job) { return std::max(std::llround(job.seconds * job.framesPerSecond), 2LL); }

std::string frameName(std::int64_t number) { return fmt::format("frame-{:04}.png", number); }

class Film {
public:
    Film(Screen screen, const Execution& execution)
        : job_(std::move(screen.job)),
          banner_(std::move(screen.banner)),
          execution_(execution),
          scene_(sceneOf(job_.subject)),
          colours_(coloursOf(job_.subject, measuredScheme(scene_, execution))),
          frames_(framesOf(job_)) {
        if (job_.motion == Animation::Motion::zoom) return;
        growth_.emplace(scene_, execution);
        turns_ = std::min(lastTurnOf(scene_, execution), scene_.view.turns.value_or(unbounded));
        turnsBefore_ = std::min(growth_->turnsBeforeFrame(), turns_);
    }

    [[nodiscard]] std::int64_t frames() const { return frames_; }

    /// Rounded so that the times add up.
    [[nodiscard]] int milliseconds(std::int64_t frame) const {
        const std::int64_t rate = job_.framesPerSecond;
        return static_cast<int>((frame + 1) * 1000 / rate - frame * 1000 / rate);
    }

    [[nodiscard]] Render stillAt(std::int64_t frame) const {
        Render still = stillOf(job_);
        still.zoom = zoomAt(frame);
        if (growth_) still.subject.view.turns = turnsAt(frame);
        return still;
    }

    /// Draws the frames in parallel, and hands them over in order.
    void shoot(const std::function<void(std::int64_t frame, const Raster&)>& take) const {
        Progress progress(execution_, "animating");
        const Size size = job_.size.size;
        const int threads =
            threadsWithinMemory(execution_, 8.0 * sizeof(Colour) * static_cast<double>(size.width * size.height));
        parallelInOrder(frames_, threads, [&](std::int64_t frame, int) -> Sequel {
            return [&, frame, raster = underBanner(banner_, fittedRaster(stillAt(frame), colours_, {.threads = 1}))] {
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
        if (turnsBefore_ > 0) {
            const double edge = std::lerp(std::sqrt(turnsBefore_), std::sqrt(turns_),
                                          static_cast<double>(frame + 1) / static_cast<double>(frames_));
            return frame + 1 == frames_ ? turns_ : std::clamp<Turn>(std::llround(edge * edge), turnsBefore_, turns_);
        }
        if (turns_ <= frames_) return ceilDiv((frame + 1) * turns_, frames_);
        return frame + 1 + std::llround(static_cast<double>(turns_ - frames_) * shareAt(frame) * shareAt(frame));
    }

    [[nodiscard]] double zoomAt(std::int64_t frame) const {
        const Extent whole = viewportOf(scene_.region, job_.size, 1).extent;
        const double closest = std::max(std::max(whole.width(), whole.height()) / firstZoomCells, 1.0);
        if (!growth_) return std::pow(closest, 1 - shareAt(frame));
        if (!job_.follows || scene_.region.windowed) return 1;
        // A wide screen shows only a band of the frame, and must still hold the pieces.
        const Extent all = extentOf(scene_.region);
        const double shown = std::min(whole.width() / all.width(), whole.height() / all.height());
        return std::clamp(shown * growth_->reachAt(turns_) / (cameraMargin * growth_->reachAt(turnsAt(frame))), 1.0,
                          closest);
    }

    Animation job_;
    Image banner_;
    const Execution& execution_;
    Scene scene_;
    ColourTable colours_;
    std::int64_t frames_;
    std::optional<Growth> growth_;  // none if it only zooms
    Turn turns_ = 0;
    Turn turnsBefore_ = 0;  // they leave a distant window blank, and are left out
};

}  // namespace

void animateToVideo(const Animation& job, const Recipe& recipe, const std::filesystem::path& beside, OutputFile& file,
                    const Execution& execution) {
    Screen screen(job);
    const int rate = job.framesPerSecond;
    VideoWriter writer(file, beside, screen.size(), rate, recipeComment(recipe));
    const Film film(std::move(screen), execution);
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        writer.add(raster, 1 + (frame + 1 == film.frames() ? pauseAtEnd * rate / 1000 : 0));
    });
    writer.finish();
}

void animate(const Animation& job, const Recipe& recipe, OutputFile& file, const Execution& execution) {
    const Film film(Screen(job), execution);
    PngWriter writer(file, pngSettings(job.png, recipe), {.threads = 1}, film.frames());
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        writer.add(raster, film.milliseconds(frame) + (frame + 1 == film.frames() ? pauseAtEnd : 0));
    });
    writer.finish();
}

std::vector<std::string> claimFrames(const Animation& job, const std::filesystem::path& folder,
                                     const Execution& execution) {
    std::vector<std::string> names;
    while (std::ssize(names) < framesOf(job)) names.push_back(frameName(std::ssize(names) + 1));
    requireFree(folder, framesBatch, names, execution);
    return names;
}

void animateToFrames(const Animation& job, const std::filesystem::path& folder, const Execution& execution) {
    const std::vector<std::string> names = claimFrames(job, folder, execution);
    makeFolder(folder);
    Delivery frames(folder, framesBatch, {}, execution);
    const Film film(Screen(job), execution);
    film.shoot([&](std::int64_t frame, const Raster& raster) {
        OutputFile file(frames.draft() / names[frame]);
        writePng(raster, file, pngSettings(job.png, recipeOf(film.stillAt(frame))), {.threads = 1});
    });
    frames.commit();
}

}  // namespace whorl
