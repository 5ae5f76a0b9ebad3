#include "whorl/statistics.hpp"

#include <algorithm>
#include <numeric>

#include "core/analysis/verdict.hpp"
#include "core/bits/kernels.hpp"
#include "core/grid/strips.hpp"
#include "core/proof/texture.hpp"
#include "core/simulation/proof_search.hpp"
#include "core/simulation/scene.hpp"
#include "core/simulation/turn_limit.hpp"
#include "core/support/progress.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

constexpr Shell mostListedShells = 20'000'000;
constexpr Cell largestTextureWindow = Cell{1} << 24;
constexpr std::size_t onAxes = 4;

void add(Counts& sum, const Counts& part) { std::ranges::transform(sum, part, sum.begin(), std::plus()); }

class Counter {
public:
    Counter(const Scene& scene, bool byShell, const Execution& execution)
        : scene_(scene),
          execution_(execution),
          board_(scene.region.board()),
          none_(scene.rules.players + 1),
          byShell_(byShell),
          keeps_(!scene.region.windowed && !scene.view.turns),
          lastWhole_(board_.firstCell(scene.region.wholeShells())),
          cutter_(scene.region, StripCutter::Heading::any),
          pace_(scene.simulation.history(), 0) {
        census_.parts.fill(none_);
        if (keeps_ && !byShell) census_ = scene.simulation.history().lastCensus(scene.region.end).value_or(census_);
    }

    /// What is left to count.
    [[nodiscard]] Interval stretch() const { return scene_.region.stretch().meet({census_.end, unbounded}); }

    void count(const Segment& segment) {
        cutter_.cut(segment, [&](const Strip& strip) {
            count(strip, [&](Interval positions) { kernels::tally(*strip.values, positions, piece_); });
        });
        if (!keeps_ || (segment.end() != lastWhole_ && !pace_.due(segment.end()))) return;
        if (segmentEnd(board_, segment.first) != segment.end()) return;
        census_.end = segment.end();
        scene_.simulation.history().keep(census_);
        pace_.kept(census_.end, 0);
    }

    void count(const Formula& formula, Interval cells) {
        for (const ShownPart& part : shownParts(scene_.rules, formula, cells, scene_.view.turns)) {
            owners_ = part.owners;
            countPart(formula, part.cells);
        }
    }

    /// On a board without runs, whose blocks of cells fill squares in the first quadrant.
    void countEmpty(Interval cells) {
        const Window& bounds = scene_.region.bounds;
        for (const Window& square : squaresOf(board_, cells)) {
            const Interval xs = Interval{square.left, square.right + 1}.meet({bounds.left, bounds.right + 1});
            const Interval ys = Interval{square.bottom, square.top + 1}.meet({bounds.bottom, bounds.top + 1});
            const Cell all = xs.size() * ys.size();
            const Cell offAxes = xs.meet({1, unbounded}).size() * ys.meet({1, unbounded}).size();
            census_.parts[0][0] += offAxes;
            census_.parts[onAxes][0] += all - offAxes;
            if (byShell_ && all > 0) countsOfShell(board_.shellAt({square.right, square.top}))[0] += all;
        }
    }

    Statistics finish() {
        std::copy_n(census_.parts.begin(), onAxes, result_.quadrants.begin());
        result_.axes = census_.parts[onAxes];
        result_.total = none_;
        for (const Counts& part : census_.parts) add(result_.total, part);
        return std::move(result_);
    }

private:
    [[nodiscard]] Counts byPlayer(Cell cells, std::span<const Cell> bySeat) const {
        Counts counts = none_;
        counts[0] = cells - std::accumulate(bySeat.begin(), bySeat.end(), Cell{0});
        for (std::size_t seat = 0; seat < bySeat.size(); ++seat) counts[owners_[seat + 1]] += bySeat[seat];
        return counts;
    }

    /// For shells in ascending order.
    Counts& countsOfShell(Shell shell) {
        if (result_.shells.empty()) result_.firstShell = shell;
        result_.shells.resize(shell - result_.firstShell + 1, none_);
        return result_.shells.back();
    }

    void countPart(const Formula& formula, Interval cells) {
        Progress progress(execution_, "counting");
        for (Cell first = cells.begin, end = 0; first < cells.end; first = end) {
            const Interval shells{board_.shellOf(first), board_.shellOf(cells.end)};
            if (!byShell_ && !shells.empty() && first == board_.firstCell(shells.begin)) {
                countShells(formula, shells);
                end = board_.firstCell(shells.end);
                continue;
            }
            end = std::min(segmentEnd(board_, first), cells.end);
            for (const Strip& strip : runsWithin(board_, {first, end}, scene_.region.bounds)) {
                count(strip, [&](Interval part) {
                    std::vector<Cell> pieces = formula.before(part.end);
                    std::ranges::transform(pieces, formula.before(part.begin), pieces.begin(), std::minus());
                    piece_ = byPlayer(part.size(), pieces);
                });
            }
            progress.reach(static_cast<double>(end - cells.begin) / static_cast<double>(cells.size()));
        }
    }

    /// tally(positions) puts their counts into piece_.
    template <typename Tally>
    void count(const Strip& strip, const Tally& tally) {
        Counts* const inShell = byShell_ ? &countsOfShell(board_.shellAt(strip.start)) : nullptr;
        constexpr std::array<Interval, 3> bySign{{{-unbounded, 0}, {0, 1}, {1, unbounded}}};
        for (int row = 0; row < 3; ++row) {
            const Strip level = strip.part(strip.where([](Point point) { return point.y; }, bySign[row]));
            for (int column = 0; column < 3 && !level.positions.empty(); ++column) {
                const Interval positions =
                    level.where([&](Point point) { return board_.doubledX(point); }, bySign[column]);
                if (positions.empty()) continue;
                piece_ = none_;
                tally(positions);
                add(census_.parts.at(row == 1 || column == 1 ? onAxes
                                     : row == 2              ? 1 - column / 2
                                                             : 2 + column / 2),
                    piece_);
                if (inShell != nullptr) add(*inShell, piece_);
            }
        }
    }

    void countShells(const Formula& formula, Interval shells) {
        const Point across{2, board_.doubledX({0, 1})};
        const Point up{0, 1};
        std::vector<HalfPlane> window;
        if (const Region& region = scene_.region; region.windowed) {
            window = {{across, region.doubledX.end - 1},
                      {-1 * across, -region.doubledX.begin},
                      {up, region.bounds.top},
                      {-1 * up, -region.bounds.bottom}};
        }
        const auto countWithin = [&](std::vector<HalfPlane> sides) {
            sides.insert(sides.end(), window.begin(), window.end());
            const std::vector<Cell> byValue = formula.count(shells, sides);
            return byPlayer(std::accumulate(byValue.begin(), byValue.end(), Cell{0}), std::span(byValue).subspan(1));
        };
        Counts axes = countWithin({});
        for (std::size_t quadrant = 0; const Point signs : {Point{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            const Counts counts = countWithin({{-signs.x * across, -1}, {-signs.y * up, -1}});
            add(census_.parts.at(quadrant++), counts);
            std::ranges::transform(axes, counts, axes.begin(), std::minus());
        }
        add(census_.parts[onAxes], axes);
    }

    const Scene& scene_;
    const Execution& execution_;
    const Board& board_;
    const Counts none_;
    bool byShell_;
    bool keeps_;
    Cell lastWhole_;
    StripCutter cutter_;
    KeepingPace pace_;
    Counts piece_;
    std::vector<Value> owners_;  // as the part of a formula that is being counted shows them
    Census census_;
    Statistics result_;
};

void addWhatIsProved(const Scene& scene, const Verdict& verdict, Statistics& result) {
    result.notCovered = verdict.notCovered;
    if (!verdict.interludes.empty()) result.interlude = verdict.interludes.back();
    result.theorem = verdict.theorem;
    if (!verdict.theorem) return;
    Settling settling{verdict.theorem->fromShell, scene.region.wholeShells() - 1, verdict.theorem->period, {}};
    for (const Fraction step : verdict.theorem->steps) {
        if (step.denominator == 1) settling.steps.push_back(step.numerator);
    }
    if (settling.steps.size() < verdict.theorem->steps.size()) settling.steps.clear();
    result.settling = settling;
}

std::optional<Texture> textureOf(const Scene& scene, const Execution& execution) {
    const Window& bounds = scene.region.bounds;
    if (bounds.width() > largestTextureWindow / bounds.height() || !scene.region.fillsBounds()) return std::nullopt;
    std::vector<Value> values(bounds.width() * bounds.height());
    simulate(scene, execution).copyTo(values, execution);
    return textureOf(scene.region.board(), bounds, values);
}

}  // namespace

Statistics Simulation::statistics(const Frame& frame, const Counting& counting, const Execution& execution) const {
    const Scene scene(*this, frame, {.turns = counting.turns});
    if (!scene.rules.hasPlayers()) throw UsageError("statistics count the cells of players, and the mex rule has none");
    const Shell listed =
        counting.byShell ? scene.region.lastShell() - scene.region.board().shellOf(scene.region.stretch().begin) : 0;
    if (listed > mostListedShells) throw UsageError("counts shell by shell are given for at most 20 million shells");
    requireMemory(static_cast<double>(listed * (2 * sizeof(Counts) + (scene.rules.players + 1) * sizeof(Cell))),
                  "a count of each shell", "ask for fewer");
    Counter counter(scene, counting.byShell, execution);
    const bool seesWholeShells = !scene.region.windowed && !counting.turns;
    std::optional<ProofSearch> search;
    if (seesWholeShells) {
        requireReach(*history_, scene.region.end, execution);
        search.emplace(*history_, scene.region.end - 1, ProofSearch::Needs::last);
    }
    play(scene, counter.stretch(), execution,
         {.segment = [&](const Segment& segment) { counter.count(segment); },
          .formula =
              [&](const Formula& formula, Interval cells) {
                  counter.count(formula, cells);
                  return cells.end;
              },
          .emptyCells =
              [&](Interval cells) {
                  counter.countEmpty(cells);
                  return cells.end;
              },
          .watch = [&](const Segment& shell) { return search && search->offer(shell); },
          .quick = scene.region.board().straight() && scene.rules.players < 4});
    Statistics result = counter.finish();
    result.seesWholeShells = seesWholeShells;
    if (search) addWhatIsProved(scene, verdictAtEdge(*search, execution), result);
    if (scene.region.windowed) result.texture = textureOf(scene, execution);
    return result;
}

}  // namespace whorl
