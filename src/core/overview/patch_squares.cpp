// Knots share a strip along the strip, so on a slanted side the squares lean. The point (u, v) of this file is the
// board's (u - slant * v, v), which sets them upright.
#include "core/overview/patch_squares.hpp"

#include <numeric>
#include <string_view>
#include <unordered_map>
#include <utility>
#include "core/support/threads.hpp"

namespace whorl {
namespace {

using Corners = PatchSquares::Corners;
using Slabs = std::array<Slab, 5>;

/// The products of a normal with the cells of a square, less that with its first cell.
Interval spreadOf(Point normal, Coordinate side) {
    return {(std::min<Coordinate>(normal.x, 0) + std::min<Coordinate>(normal.y, 0)) * (side - 1),
            (std::max<Coordinate>(normal.x, 0) + std::max<Coordinate>(normal.y, 0)) * (side - 1) + 1};
}

/// The squares of a row that lie wholly in every slab, or else those that meet each.
Interval squaresIn(const Slabs& slabs, Coordinate row, Coordinate side, bool wholly) {
    Interval squares{-unbounded, unbounded};
    for (const auto [normal, products] : slabs) {
        const Interval spread = spreadOf(normal, side);
        const auto [least, most] =
            wholly ? std::pair(spread.begin, spread.end - 1) : std::pair(spread.end - 1, spread.begin);
        const Interval first = Interval{products.begin - least, products.end - most}.shifted(-normal.y * row * side);
        const Coordinate rise = normal.x * side;
        if (rise > 0) squares = squares.meet({ceilDiv(first.begin, rise), ceilDiv(first.end, rise)});
        if (rise < 0) squares = squares.meet({ceilDiv(1 - first.end, -rise), ceilDiv(1 - first.begin, -rise)});
        if (squares.empty() || (rise == 0 && !first.contains(0))) return {};
    }
    return squares;
}

class SquareFinder {
public:
    SquareFinder(const Slabs& slabs, const Texture& texture, Coordinate slant, std::span<const Light> lights)
        : slabs_(slabs), texture_(texture), slant_(slant), lights_(lights) {}

    /// The side is a power of two.
    Corners find(Point first, Coordinate side) {
        Key key{};
        for (std::size_t i = 0; i < slabs_.size(); ++i) {
            const Interval products = spreadOf(slabs_[i].normal, side).shifted(dot(slabs_[i].normal, first));
            const Coordinate inside = products.meet(slabs_[i].products).size();
            if (inside == 0) return {};
            key[i] = inside == products.size() ? unbounded : products.begin;
        }
        key[slabs_.size()] = static_cast<std::int64_t>(placeOf(first));
        key.back() = side;
        if (const auto known = known_.find(key); known != known_.end()) return known->second;
        return known_.emplace(key, side <= smallSide ? fromCells(first, side) : fromQuarters(first, side))
            .first->second;
    }

private:
    /// How each slab cuts it, its place in the texture, and its side.
    using Key = std::array<std::int64_t, std::tuple_size_v<Slabs> + 2>;
    struct Hash {
        std::size_t operator()(const Key& key) const {
            return std::hash<std::string_view>()({reinterpret_cast<const char*>(key.data()), sizeof key});
        }
    };

    static constexpr Coordinate smallSide = 8;

    [[nodiscard]] std::size_t placeOf(Point point) const {
        return texture_.indexOf({point.x - slant_ * point.y, point.y});
    }

    /// Shares light among the corners, from a spot whose coordinates run from 0 to 1.
    static void share(Light light, float u, float v, Corners& corners) {
        corners[0] += light * ((1 - u) * (1 - v));
        corners[1] += light * (u * (1 - v));
        corners[2] += light * ((1 - u) * v);
        corners[3] += light * (u * v);
    }

    [[nodiscard]] Corners fromCells(Point first, Coordinate side) const {
        const float step = 1 / static_cast<float>(side);
        Corners corners{};
        for (Coordinate v = 0; v < side; ++v) {
            const Interval us = squaresIn(slabs_, first.y + v, 1, true).shifted(-first.x).meet({0, side});
            for (Coordinate u = us.begin; u < us.end; ++u) {
                share(lights_[texture_.cells[placeOf(first + Point{u, v})]] * (step * step),
                      static_cast<float>(u) * step, static_cast<float>(v) * step, corners);
            }
        }
        return corners;
    }

    Corners fromQuarters(Point first, Coordinate side) {
        constexpr std::array<Point, 4> order{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
        Corners corners{};
        for (const Point quarter : order) {
            const Corners own = find(first + side / 2 * quarter, side / 2);
            for (std::size_t i = 0; i < order.size(); ++i) {
                const Point knot = quarter + order[i];
                share(own[i] / 4, static_cast<float>(knot.x) / 2, static_cast<float>(knot.y) / 2, corners);
            }
        }
        return corners;
    }

    const Slabs& slabs_;
    const Texture& texture_;
    Coordinate slant_;
    std::span<const Light> lights_;
    std::unordered_map<Key, Corners, Hash> known_;
};

}  // namespace

template <typename Visit>
void PatchSquares::forEachWhole(Coordinate row, Interval squares, const Visit& visit) const {
    const Coordinate width = texture_.width;
    const Coordinate first =
        static_cast<Coordinate>(texture_.indexOf({(squares.begin - slant_ * row) * spacing_, row * spacing_}));
    const Coordinate step = spacing_ % width;
    const Coordinate end = first - first % width + width;
    for (Coordinate square = squares.begin, place = first; square < squares.end; ++square) {
        visit(square, place);
        place += place + step < end ? step : step - width;
    }
}

PatchSquares::PatchSquares(const Patch& patch, const Filter& filter, const Window& bounds,
                           std::span<const Light> lights)
    : texture_(patch.texture),
      spacing_(filter.spacing()),
      slant_(patch.shells.normal.x * patch.shells.normal.y),
      rowNumbers_{floorDiv(bounds.bottom, spacing_), floorDiv(bounds.top, spacing_) + 1},
      wholeAt_(texture_.cells.size()) {
    const Board& board = filter.board();
    Slabs slabs{patch.shells,
                patch.edges[0],
                patch.edges[1],
                {{0, 1}, {bounds.bottom, bounds.top + 1}},
                {{2, board.doubledX({0, 1})}, doubledXOf(board, bounds)}};
    for (Slab& slab : slabs) slab.normal.y -= slant_ * slab.normal.x;

    SquareFinder finder(slabs, texture_, slant_, lights);
    const Coordinate cycle = texture_.width / std::gcd(texture_.width, spacing_);
    for (Coordinate row = rowNumbers_.begin; row < rowNumbers_.end; ++row) {
        const auto find = [&](Coordinate square) { return finder.find(spacing_ * Point{square, row}, spacing_); };
        const Interval touched = squaresIn(slabs, row, spacing_, false);
        Interval whole = squaresIn(slabs, row, spacing_, true);
        if (whole.empty()) whole = {touched.end, touched.end};
        rows_.push_back({touched, whole, cut_.size()});
        for (Coordinate square = touched.begin; square < whole.begin; ++square) cut_.push_back(find(square));
        for (Coordinate square = whole.end; square < touched.end; ++square) cut_.push_back(find(square));
        forEachWhole(row, whole.meet({whole.begin, whole.begin + cycle}), [&](Coordinate square, Coordinate place) {
            if (wholeAt_[place] != 0) return;
            whole_.push_back(find(square));
            wholeAt_[place] = static_cast<std::int32_t>(whole_.size());
        });
    }
}

Interval PatchSquares::addRow(Coordinate row, std::span<Light> lower, std::span<Light> upper,
                              Coordinate firstKnot) const {
    if (!rowNumbers_.contains(row)) return {};
    const auto [touched, whole, firstCut] = rows_[row - rowNumbers_.begin];
    if (touched.empty()) return {};
    const Interval knots = Interval{touched.begin, touched.end + 1}.shifted(-slant_ * row);
    Light* below = &lower[knots.begin - firstKnot];
    Light* above = &upper[knots.begin - slant_ - firstKnot];
    Light carriedBelow{};
    Light carriedAbove{};
    const auto add = [&](const Corners& corners) {
        *below++ += std::exchange(carriedBelow, corners[1]) + corners[0];
        *above++ += std::exchange(carriedAbove, corners[3]) + corners[2];
    };
    const Corners* cut = cut_.data() + firstCut;
    for (Coordinate square = touched.begin; square < whole.begin; ++square) add(*cut++);
    forEachWhole(row, whole, [&, all = whole_.data(), at = wholeAt_.data()](Coordinate, Coordinate place) {
        add(all[at[place] - 1]);
    });
    for (Coordinate square = whole.end; square < touched.end; ++square) add(*cut++);
    add({});
    return knots.widened(1);
}

PatchRows::PatchRows(const Filter& filter, const Window& bounds, std::span<const Patch> patches,
                     std::span<const Light> lights, int threads)
    : filter_(filter), bounds_(bounds), patches_(patches.size()) {
    parallelFor(std::ssize(patches), threads,
                [&](std::int64_t i, int) { patches_[i].emplace(patches[i], filter, bounds, lights); });
}

void PatchRows::draw(Interval rows, LightCanvas& canvas) const {
    constexpr Coordinate margin = 6;  // for leaning squares, the shear of one row, and rounding
    const Board& board = filter_.board();
    const Interval columns{floorDiv(bounds_.left, filter_.spacing()), floorDiv(bounds_.right, filter_.spacing())};
    const Interval xs =
        Interval{columns.begin - board.shear(rows.end), columns.end - board.shear(rows.begin)}.widened(margin);
    std::vector<Light> lower(xs.size());
    std::vector<Light> upper(xs.size());
    Interval litBefore;
    for (Coordinate row = rows.begin - 1; row < rows.end; ++row) {
        Interval litNow;
        for (const std::optional<PatchSquares>& patch : patches_)
            litNow = litNow.hull(patch->addRow(row, lower, upper, xs.begin));
        if (const Interval lit = litNow.hull(std::exchange(litBefore, litNow)); !lit.empty()) {
            const std::span<Light> knots = std::span(lower).subspan(lit.begin - xs.begin, lit.size());
            if (row >= rows.begin) canvas.draw({lit.begin, row}, {1, 0}, knots);
            std::ranges::fill(knots, Light{});
        }
        std::swap(lower, upper);
    }
}

}  // namespace whorl
