// A pattern knows seats, has a band on every corner and may have a multiple of the least period. A theorem knows
// players, and keeps only what shows on the board.
#include "core/proof/formula.hpp"

#include <cmath>
#include <numeric>

#include "core/proof/texture.hpp"

namespace whorl {
namespace {

bool repeatsBy(const Texture& texture, Point vector) { return texture.indexOf(vector) == 0; }

class TheoremBuilder {
public:
    TheoremBuilder(const Rules& rules, const Pattern& pattern)
        : board_(rules.board()), pattern_(pattern), outline_(pattern.outline()), shownAs_(ownersOfSeats(rules)) {
        for (std::size_t i = 0; i < outline_.wedges.size(); ++i)
            textures_.push_back(textureOfWedge(pattern, i, shownAs_));
    }

    void addParts(Theorem& theorem) const {
        Coordinate turn = 0;
        for (std::size_t i = 0; i < outline_.wedges.size(); ++i) turn += outline_.growthOf(i);
        std::vector<std::size_t> shown;
        for (std::size_t i = 0; i < outline_.bands.size(); ++i) {
            const Theorem::Band band = tightened(i);
            const bool onEdge = before(i) == nullptr || after(i) == nullptr;
            const bool shows = onEdge || band.first < band.end || *before(i) != *after(i);
            if (shows) {
                theorem.bands.push_back(band);
                shown.push_back(i);
            }
            if (shows || outline_.sidesOf(i).size() == 2)
                theorem.period = std::lcm(theorem.period, board_.shellAt(band.step));
        }
        if (shown.empty()) theorem.wedges.push_back({{1, 0}, {1, 0}, Fraction(1), textures_.front()});
        for (std::size_t i = 0; i < shown.size() && after(shown[i]) != nullptr; ++i) {
            const std::size_t next = (i + 1) % shown.size();
            Coordinate growth = 0;
            for (std::size_t wedge = shown[i]; growth == 0 || wedge != shown[next];
                 wedge = (wedge + 1) % outline_.bands.size())
                growth += outline_.growthOf(wedge);
            theorem.wedges.push_back(
                {theorem.bands[i].direction, theorem.bands[next].direction, Fraction(growth, turn), *after(shown[i])});
        }
        // The path's shells start below the ray (1, 0).
        const std::ptrdiff_t first =
            std::ranges::find_if(theorem.bands,
                                 [](const Theorem::Band& band) {
                                     return band.direction.y > 0 || band.direction == Point{1, 0};
                                 }) -
            theorem.bands.begin();
        std::ranges::rotate(theorem.bands, theorem.bands.begin() + first);
        std::ranges::rotate(theorem.wedges, theorem.wedges.begin() + first);
    }

    void addCounts(Theorem& theorem, int players) const {
        const Shell period = outline_.period;
        const auto countsIn = [&](Shell shell) {
            const std::vector<Cell> bySeat = pattern_.count({shell, shell + 1}, {});
            std::vector<Cell> counts(players + 1);
            for (std::size_t value = 0; value < bySeat.size(); ++value) counts[shownAs_[value]] += bySeat[value];
            return counts;
        };
        theorem.counts.assign(players, std::vector<Theorem::Count>(period));
        std::vector<Cell> gains(players + 1);
        for (Shell shell = pattern_.base(); shell < pattern_.base() + period; ++shell) {
            const std::vector<Cell> now = countsIn(shell);
            const std::vector<Cell> later = countsIn(shell + period);
            gains[0] += later[0] - now[0];
            for (int player = 1; player <= players; ++player) {
                const Cell gain = later[player] - now[player];
                gains[player] += gain;
                theorem.counts[player - 1][shell % period] = {Fraction(gain, period),
                                                              Fraction(now[player] * period - gain * shell, period)};
            }
        }
        for (int player = 1; player <= players; ++player) {
            theorem.shares.emplace_back(gains[player], std::accumulate(gains.begin(), gains.end(), Cell{0}));
            theorem.steps.emplace_back(gains[player] * theorem.period, period * period);
            std::vector<Theorem::Count>& counts = theorem.counts[player - 1];
            counts.resize(leastDivisor(period, [&](Shell length) {
                return std::equal(counts.begin() + length, counts.end(), counts.begin());
            }));
        }
    }

private:
    /// The textures beside a band. Null beyond the edge of the board.
    [[nodiscard]] const Texture* after(std::size_t band) const {
        return band < textures_.size() ? &textures_[band] : nullptr;
    }
    [[nodiscard]] const Texture* before(std::size_t band) const {
        return after((band + outline_.bands.size() - 1) % outline_.bands.size());
    }

    /// Without the cells at its edges that are like the wedge beside them.
    [[nodiscard]] Theorem::Band tightened(std::size_t index) const {
        const Band& band = outline_.bands[index];
        Interval unlike{before(index) != nullptr ? band.across.end : 0,
                        after(index) != nullptr ? band.across.begin : 1};
        const Texture texture = textureOfBand(pattern_, index, shownAs_);
        for (Shell shell = pattern_.base(); shell < pattern_.base() + outline_.period; ++shell) {
            for (const Point point : outline_.pointsOf(index, shell)) {
                const Coordinate across = cross(band.step, point);
                if (before(index) != nullptr && before(index)->at(point) != texture.at(point))
                    unlike.begin = std::min(unlike.begin, across);
                if (after(index) != nullptr && after(index)->at(point) != texture.at(point))
                    unlike.end = std::max(unlike.end, across + 1);
            }
        }
        const Coordinate multiple = std::gcd(band.step.x, band.step.y);
        const Point direction{band.step.x / multiple, band.step.y / multiple};
        unlike = {ceilDiv(unlike.begin, multiple), ceilDiv(unlike.end, multiple)};
        if (unlike.empty()) unlike.begin = unlike.end = std::clamp<Coordinate>(0, unlike.end, unlike.begin);

        const Coordinate steps = leastDivisor(multiple, [&](Coordinate times) {
            return std::ranges::all_of(std::array{before(index), &texture, after(index)}, [&](const Texture* each) {
                return each == nullptr || repeatsBy(*each, times * direction);
            });
        });
        const double length = std::sqrt(static_cast<double>(board_.shape().squaredLength(direction)));
        return {direction, steps * direction, unlike.begin, unlike.end,
                static_cast<double>(unlike.size()) * board_.shape().rowPitch / length};
    }

    const Board& board_;
    const Pattern& pattern_;
    const Outline& outline_;
    std::vector<Value> shownAs_;
    std::vector<Texture> textures_;
};

}  // namespace

Shell firstTrueShell(const Rules& rules, const Formula& formula, const Replay& replay) {
    const Board& board = rules.board();
    Shell least = formula.pattern().firstShell();
    if (const std::span<const Fixture> inner = rules.fixturesIn({0, board.firstCell(formula.shells().begin)});
        !inner.empty())
        least = std::max(least, board.shellAt(inner.back().point) + 1);
    Shell first = formula.shells().begin;
    for (Shell stride = 16; first > least; stride *= 4) {
        const Interval shells{std::max(first - stride, least), first};
        first = shells.begin;
        replay(shells, [&](const Segment& shell) {
            if (!formula.pattern().gives(shell)) first = board.shellOf(shell.end());
        });
        if (first > shells.begin) break;
    }
    return first;
}

Theorem theoremOf(const Rules& rules, const Formula& formula, Shell fromShell) {
    Theorem theorem;
    theorem.board = rules.boardKind;
    theorem.fromShell = fromShell;
    const TheoremBuilder builder(rules, formula.pattern());
    builder.addParts(theorem);
    builder.addCounts(theorem, rules.players);
    return theorem;
}

}  // namespace whorl
