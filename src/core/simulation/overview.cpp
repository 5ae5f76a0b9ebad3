#include "core/simulation/overview.hpp"

#include "core/overview/averager.hpp"
#include "core/simulation/reader.hpp"
#include "core/support/machine.hpp"
#include "core/support/threads.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// Fewer are as quickly drawn one by one.
constexpr Cell fewestPatchedCells = 10'000'000;
/// Coarser slivers move the edges in a band by enough to show on black.
constexpr double sliversPerPixel = 12;
/// In pixels this wide, one row of cells makes no difference.
constexpr double coarsePixel = 1024;

/// Cuts a stretch into parts that can each be started without playing the one before. The last is what is not known.
std::vector<Interval> partsOf(Interval stretch, const History& history, int threads) {
    const Board& board = history.rules().board();
    const Cell least = std::max(stretch.size() / 32 / threads, Cell{1} << 22);
    std::vector<Cell> starts = history.checkpointCells();
    for (Cell cell = stretch.begin; history.skips() && cell < stretch.end; cell += least) {
        if (history.formulaFor(cell)) starts.push_back(board.firstCell(board.shellOf(cell)));
    }
    std::ranges::sort(starts);
    std::vector<Interval> parts{stretch};
    for (const Cell start : starts) {
        if (start < parts.back().begin + least || start >= stretch.end) continue;
        parts.back().end = start;
        parts.push_back({start, stretch.end});
    }
    return parts;
}

class OverviewJob {
public:
    OverviewJob(Scene scene, const Viewport& viewport, std::span<const Light> lights, const TakePixels& take)
        : scene_(std::move(scene)),
          averager_(scene_.region, viewport, lights, take),
          pixel_(1 / viewport.pixelsPerCell()) {
        scene_.region = averager_.needed();
    }

    void draw(const Execution& execution) {
        const int threads = threadCount(execution);
        const Interval whole = scene_.region.stretch();
        History& history = scene_.simulation.history();
        if (!scene_.view.turns) requireReach(history, whole.end, execution);
        // Parts of a formula that is drawn from afar would only make more patches.
        const SharedFormula last = history.skips() ? history.formulaFor(whole.end - 1) : nullptr;
        const bool afar = whole.size() > mostCells || (last && showsPatches(*last, whole));
        std::vector<Interval> parts = threads > 1 && !afar ? partsOf(whole, history, threads) : std::vector{whole};
        const Interval rest = parts.back();
        const bool restIsShort = parts.size() > 1 && rest.size() < whole.size() / 8;
        if (!restIsShort) parts.pop_back();
        if (!parts.empty()) feedSideBySide(parts, execution);
        if (!restIsShort) feed(rest, execution);
        averager_.finish(threads);
    }

private:
    [[nodiscard]] bool showsPatches(const Formula& formula, Interval cells) const {
        return pixel_ >= finestPatchedPixel && cells.size() >= fewestPatchedCells && pixel_ >= formula.evenFrom();
    }

    void feedSideBySide(std::span<const Interval> parts, const Execution& execution) {
        Progress progress(execution, "playing");
        std::mutex mutex;
        std::int64_t done = 0;
        const Execution alone{1, [&](std::string_view, double) {
                                  const std::scoped_lock lock(mutex);
                                  progress.reach(static_cast<double>(done) / static_cast<double>(parts.size()));
                              }};
        parallelFor(std::ssize(parts), threadCount(execution), [&](std::int64_t i, int) {
            feed(parts[i], alone);
            const std::scoped_lock lock(mutex);
            ++done;
        });
    }

    void feed(Interval part, const Execution& execution) {
        std::optional<Averager::Feeder> feeder;
        feeder.emplace(averager_, part.begin == scene_.region.stretch().begin ? 0 : part.begin);
        const auto takePatches = [&](const Formula& formula, Interval cells) {
            if (!showsPatches(formula, cells)) return cells.begin;
            feeder->finish(cells.begin);
            const Cell end = addPatches(formula, cells);
            feeder.emplace(averager_, end);
            return end;
        };
        play(scene_, part, execution, {[&](const Segment& segment) { feeder->add(segment); }, takePatches});
        feeder->finish(part.end);
    }

    /// Returns the end of the cells that they stand for.
    Cell addPatches(const Formula& formula, Interval cells) {
        const Board& board = scene_.region.board();
        const Interval shells{board.shellOf(cells.begin),
                              pixel_ < coarsePixel ? board.shellOf(cells.end) : board.shellOf(cells.end - 1) + 1};
        std::vector<Patch> patches;
        formula.forEachPatch(shells, pixel_ / sliversPerPixel, [&](const Patch& bySeat) {
            Patch& patch = patches.emplace_back(Patch{bySeat.corners, std::vector<double>(scene_.rules.players + 1)});
            patch.shares[0] = bySeat.shares[0];
            for (int seat = 0; seat < scene_.rules.count(); ++seat)
                patch.shares[scene_.rules.seats[seat].player + 1] += bySeat.shares[seat + 1];
        });
        averager_.add(patches);
        return std::min(board.firstCell(shells.end), cells.end);
    }

    Scene scene_;
    Averager averager_;
    double pixel_;  // in cells
};

}  // namespace

void overview(Scene scene, const Viewport& viewport, std::span<const Light> lights, const TakePixels& take,
              const Execution& execution) {
    OverviewJob(std::move(scene), viewport, lights, take).draw(execution);
}

// A light has four numbers, so each pass gives the shares of four indices.
Overview Simulation::overview(const Frame& frame, std::int64_t pixels, const View& view,
                              const Execution& execution) const {
    constexpr int perPass = 4;
    if (pixels < 1 || pixels > largestOverview)
        throw UsageError("an overview has from 1 to 32,000 pixels on its longer side");
    const Scene scene(*this, frame, view);
    const Viewport viewport = Viewport::fitting(extentOf(scene.region), pixels);
    Overview result{viewport.size, measuredScheme(scene, execution).indices, {}};
    const std::int64_t shares = viewport.size.width * viewport.size.height * result.indices;
    requireMemory(static_cast<double>(shares) * sizeof(float), "the overview", "ask for fewer pixels");
    result.shares.resize(shares);
    for (int first = 0; first < result.indices; first += perPass) {
        const int count = std::min(perPass, result.indices - first);
        std::vector<Light> lights(result.indices);
        for (int i = 0; i < count; ++i) lights[first + i][i] = 1;
        const TakePixels take = [&](std::int64_t x, std::int64_t y, std::span<const Light> row) {
            for (const Light light : row) {
                float* const pixel = &result.shares[(y * viewport.size.width + x++) * result.indices + first];
                for (int i = 0; i < count; ++i) pixel[i] = light[i];
            }
        };
        whorl::overview(scene, viewport, lights, take, execution);
    }
    return result;
}

}  // namespace whorl
