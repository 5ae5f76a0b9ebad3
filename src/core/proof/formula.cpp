#include "core/proof/formula.hpp"

#include <cmath>
#include <numeric>

#include "core/proof/texture.hpp"

namespace whorl {
namespace {

/// The pixels in which stripes, or specks of some area, change an overview by well under a level of sRGB, even in
/// white on black. The overview's filter hides them everywhere but at the edge of the frame.
double pixelForStripes(double width) { return 48 + 12 * width; }
double pixelForSpecks(double area) { return 48 + 12 * std::sqrt(area); }

/// The widest stripes into which a texture's cells fall, in any direction.
double widestStripes(const Texture& texture) {
    const Coordinate shortest =
        std::min(dot(texture.lattice[0], texture.lattice[0]), dot(texture.lattice[1], texture.lattice[1]));
    return static_cast<double>(texture.cells.size()) / std::sqrt(static_cast<double>(shortest));
}

std::vector<double> sharesOf(std::span<const std::vector<Cell>> tallies) {
    std::vector<double> shares(tallies.front().size());
    for (const std::vector<Cell>& tally : tallies) {
        for (std::size_t value = 0; value < shares.size(); ++value) shares[value] += static_cast<double>(tally[value]);
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= total;
    return shares;
}

/// A line along a band: the points with cross(step, point) = across.
struct Edge {
    Point step;
    double across = 0;

    /// Halfway between the cells below a value and the others.
    static Edge before(const Band& band, Coordinate across) {
        const Coordinate spacing = std::gcd(band.step.x, band.step.y);
        return {band.step, (static_cast<double>(ceilDiv(across, spacing)) - 0.5) * static_cast<double>(spacing)};
    }

    /// Where it enters a shell.
    [[nodiscard]] Patch::Corner at(const Side& side, Shell shell) const {
        const double period = static_cast<double>(side.shellOf(step));
        const double out = static_cast<double>(shell) - 0.5;
        return {(out * static_cast<double>(step.x) + across * static_cast<double>(side.along.x)) / period,
                (out * static_cast<double>(step.y) + across * static_cast<double>(side.along.y)) / period};
    }
};

}  // namespace

const Formula::FromAfar& Formula::fromAfar() const {
    std::call_once(fromAfarMade_, [&] {
        const Outline& outline = pattern_.outline();
        const std::vector<Cell> none(pattern_.seats() + 1);
        std::vector<Value> asTheyAre(none.size());
        std::iota(asTheyAre.begin(), asTheyAre.end(), 0);
        FromAfar made{.wedges = {}, .bands = {}, .evenFrom = 0};
        for (std::size_t i = 0; i < outline.wedges.size(); ++i) {
            const Texture texture = textureOf(pattern_, i, asTheyAre);
            std::vector<Cell>& tally = made.wedges.emplace_back(none);
            for (const int value : texture.cells) ++tally[value];
            made.evenFrom = std::max(made.evenFrom, pixelForStripes(widestStripes(texture)));
        }
        for (std::size_t i = 0; i < outline.bands.size(); ++i) {
            const Band& band = outline.bands[i];
            std::vector<std::vector<Cell>>& tallies = made.bands.emplace_back();
            for (Shell shell = pattern_.base(); shell < pattern_.base() + period(); ++shell) {
                const std::vector<Value> row = pattern_.bandRow(i, shell);
                tallies.resize(std::max(tallies.size(), row.size()), none);
                for (std::size_t place = 0; place < row.size(); ++place) ++tallies[place][row[place]];
            }
            // At worst, half of each period of the band is white and half black.
            const double stripes = pixelForStripes(std::sqrt(static_cast<double>(dot(band.step, band.step))));
            const double specks = pixelForSpecks(static_cast<double>(band.across.size()));
            made.evenFrom = std::max(made.evenFrom, std::min(stripes, specks));
        }
        fromAfar_ = std::move(made);
    });
    return fromAfar_;
}

void Formula::forEachPatch(Interval shells, double grain, const std::function<void(const Patch&)>& visit) const {
    if (shells.empty()) return;
    const Outline& outline = pattern_.outline();
    const FromAfar& tallies = fromAfar();
    Patch patch;
    const auto cover = [&](const Side& side, const Edge& first, const Edge& last) {
        patch.corners = {first.at(side, shells.begin), first.at(side, shells.end), last.at(side, shells.end),
                         last.at(side, shells.begin)};
        visit(patch);
    };
    for (std::size_t i = 0; i < outline.wedges.size(); ++i) {
        const Band& before = outline.bands[i];
        const Band& after = outline.bandAfter(i);
        patch.shares = sharesOf(std::span(tallies.wedges).subspan(i, 1));
        cover(outline.wedges[i].side, Edge::before(before, before.across.end), Edge::before(after, after.across.begin));
    }
    // Strips as wide as the detail would shift its light by up to their width.
    const Coordinate thickness =
        static_cast<Coordinate>(std::clamp(grain / 8, 1.0, static_cast<double>(mostCoordinate)));
    for (std::size_t i = 0; i < outline.bands.size(); ++i) {
        const Band& band = outline.bands[i];
        const std::vector<Side> sides = outline.sidesOf(i);
        const std::span<const std::vector<Cell>> places = tallies.bands[i];
        for (Coordinate begin = 0; begin < std::ssize(places); begin += thickness) {
            const Coordinate end = std::min(begin + thickness, std::ssize(places));
            patch.shares = sharesOf(places.subspan(begin, end - begin));
            const Edge first = Edge::before(band, band.across.begin + begin * period());
            const Edge last = Edge::before(band, std::min(band.across.begin + end * period(), band.across.end));
            if (sides.size() == 2 && first.across < 0 && last.across > 0) {
                cover(sides.front(), first, {band.step, 0});
                cover(sides.back(), {band.step, 0}, last);
            } else {
                cover(first.across < 0 ? sides.front() : sides.back(), first, last);
            }
        }
    }
}

}  // namespace whorl
