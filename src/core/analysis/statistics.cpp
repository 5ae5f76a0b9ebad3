#include "whorl/statistics.hpp"

#include "core/analysis/settling.hpp"
#include "core/bits/kernels.hpp"
#include "core/grid/strips.hpp"
#include "core/simulation/scene.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

void add(Counts& sum, const Counts& part) { std::ranges::transform(sum, part, sum.begin(), std::plus()); }

class Counter {
public:
    explicit Counter(const Scene& scene)
        : board_(scene.region.board()), none_(scene.rules.count() + 1), cutter_(scene.region) {
        result_.total = result_.axes = none_;
        result_.quadrants.fill(none_);
    }

    void count(const Segment& segment) {
        const Shell shell = board_.shellOf(segment.first);
        cutter_.cut(segment, [&](const Strip& strip) {
            if (result_.shells.empty()) result_.firstShell = shell;
            result_.shells.resize(shell - result_.firstShell + 1, none_);
            count(strip);
        });
    }

    Statistics finish() {
        for (const Counts& shell : result_.shells) add(result_.total, shell);
        return std::move(result_);
    }

private:
    void count(const Strip& strip) {
        constexpr std::array<Interval, 3> bySign{{{-unbounded, 0}, {0, 1}, {1, unbounded}}};
        for (int row = 0; row < 3; ++row) {
            const Strip level = strip.part(strip.where([](Point point) { return point.y; }, bySign[row]));
            for (int column = 0; column < 3 && !level.positions.empty(); ++column) {
                piece_ = none_;
                kernels::tally(*strip.values,
                               level.where([&](Point point) { return board_.doubledX(point); }, bySign[column]),
                               piece_);
                add(row == 1 || column == 1 ? result_.axes
                                            : result_.quadrants.at(row == 2 ? 1 - column / 2 : 2 + column / 2),
                    piece_);
                add(result_.shells.back(), piece_);
            }
        }
    }

    const Board& board_;
    const Counts none_;
    StripCutter cutter_;
    Counts piece_;
    Statistics result_;
};

}  // namespace

Statistics statistics(const Game& game, const Frame& frame, std::optional<Turn> turns, const Execution& execution) {
    const Scene scene(game, frame, {.turns = turns});
    if (game.rule == Rule::mex) throw UsageError("statistics count the cells of players, and the mex rule has none");
    Counter counter(scene);
    play(scene, execution, [&](const Segment& segment) { counter.count(segment); });
    Statistics result = counter.finish();
    result.seesWholeShells = !scene.region.windowed && !turns;
    if (result.seesWholeShells)
        result.settling = findSettling(std::span(result.shells).first(scene.region.wholeShells()));
    return result;
}

}  // namespace whorl
