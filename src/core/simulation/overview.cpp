#include "core/simulation/overview.hpp"

#include "core/overview/averager.hpp"
#include "core/proof/formula.hpp"
#include "core/simulation/proof_search.hpp"
#include "core/simulation/turn_limit.hpp"
#include "core/support/progress.hpp"
#include "core/support/threads.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

/// In pixels this wide, one row of cells makes no difference.
constexpr double coarsePixel = 1024;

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
        if (!scene_.view.turns) requireReach(scene_.simulation.history(), whole.end, execution);
        std::vector<Interval> parts = threads > 1 ? partsOf(whole, threads) : std::vector{whole};
        const Interval rest = parts.back();
        const bool restIsShort = parts.size() > 1 && rest.size() < whole.size() / 8;
        if (!restIsShort) parts.pop_back();
        if (!parts.empty()) feedSideBySide(parts, execution);
        if (!restIsShort) feed(rest, execution);
        averager_.finish(threads);
    }

private:
    /// Whether some cells of a formula are drawn sooner as patches, which take about as long as so many cells.
    [[nodiscard]] bool showsPatches(const Formula& formula, Interval cells) const {
        Cell cost = 10'000'000;
        for (const Band& band : formula.pattern().outline().bands)
            cost += 40'000 * formula.period() + 100 * band.across.size();
        const Window& bounds = scene_.region.bounds;
        return averager_.spacing() > 1 && cells.size() >= cost && bounds.width() >= cost / bounds.height();
    }

    /// Cuts a stretch into parts that can each be started without playing the one before. The last is what is not
    /// known.
    [[nodiscard]] std::vector<Interval> partsOf(Interval stretch, int threads) const {
        const History& history = scene_.simulation.history();
        const Board& board = scene_.region.board();
        std::vector<Cell> starts = history.checkpointCells();
        std::vector<Interval> readable;
        Cell work = stretch.size();
        for (const SharedFormula& formula : history.skips() ? history.formulas() : std::vector<SharedFormula>()) {
            const Interval cells = cellsOf(*formula, board).meet(stretch);
            if (!takesFormulas(scene_.view) || !showsPatches(*formula, cells)) {
                readable.push_back(cells);
                continue;
            }
            std::erase_if(starts, [&](Cell start) { return cells.contains(start); });
            starts.push_back(cells.begin);
            work -= cells.size();
        }
        const Cell least = std::max(work / 32 / threads, Cell{1} << 22);
        for (const Interval cells : readable) {
            for (Cell cell = cells.begin; cell < cells.end; cell += least)
                starts.push_back(board.firstCell(board.shellOf(cell)));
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

    void feed(Interval part, const Execution& execution, bool mayTakePatches = true) {
        std::optional<Averager::Feeder> feeder;
        feeder.emplace(averager_, part.begin == scene_.region.stretch().begin ? 0 : part.begin);
        const auto instead = [&](Interval cells, const std::function<void()>& add) {
            feeder->finish(cells.begin);
            add();
            feeder.emplace(averager_, cells.end);
            return cells.end;
        };
        const auto takeFormula = [&](const Formula& formula, Interval cells) {
            if (!mayTakePatches || !showsPatches(formula, cells)) return cells.begin;
            return instead(cells, [&] { addPatches(formula, cells, execution); });
        };
        const auto takeEmpty = [&](Interval cells) {
            return averager_.spacing() > 1 ? instead(cells, [&] { addEmptySquares(cells); }) : cells.begin;
        };
        play(scene_, part, execution, {[&](const Segment& segment) { feeder->add(segment); }, takeFormula, takeEmpty});
        feeder->finish(part.end);
    }

    /// A shell in which a part ends is read cell by cell, unless it is too thin to see. Then it goes with that part.
    void addPatches(const Formula& formula, Interval cells, const Execution& execution) {
        const Board& board = scene_.region.board();
        for (const ShownPart& part : shownParts(scene_.rules, formula, cells, scene_.view.turns)) {
            Interval shells{board.shellOf(part.cells.begin - 1) + 1, board.shellOf(part.cells.end - 1) + 1};
            if (!shells.empty() && pixel_ < coarsePixel && board.firstCell(shells.end) > part.cells.end) {
                --shells.end;
                feed(cells.meet({board.firstCell(shells.end), board.firstCell(shells.end + 1)}), execution, false);
            }
            if (!shells.empty()) averager_.add(patchesOf(formula.pattern(), shells, part.owners));
        }
    }

    void addEmptySquares(Interval cells) {
        for (const Window& square : squaresOf(scene_.region.board(), cells)) {
            const Slab columns{{1, 0}, {square.left, square.right + 1}};
            averager_.add(
                {{{{0, 1}, {square.bottom, square.top + 1}}, {columns, columns}, {.lattice = {}, .cells = {0}}}});
        }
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
