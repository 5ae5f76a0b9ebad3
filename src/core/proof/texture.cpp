#include "core/proof/texture.hpp"

#include <cmath>
#include <numeric>

namespace whorl {
namespace {

/// The sums of (width, 0) and `rise`, either of which may still be zero.
struct Lattice {
    Coordinate width = 0;
    Point rise;

    [[nodiscard]] bool holds(Point vector) const {
        if (rise.y != 0) vector = vector - vector.y / rise.y * rise;
        return vector.y == 0 && (width == 0 ? vector.x : vector.x % width) == 0;
    }

    void add(Point vector) {
        while (vector.y != 0) {
            rise = rise - rise.y / vector.y * vector;
            std::swap(rise, vector);
        }
        width = std::gcd(width, vector.x);
        if (rise.y < 0) rise = -1 * rise;
        if (width != 0) rise.x = floorMod(rise.x, width);
    }
};

/// One that repeats by two vectors.
Texture blankTexture(Point a, Point b) {
    Lattice lattice;
    lattice.add(a);
    lattice.add(b);
    return {{a, b}, lattice.width, lattice.rise.y, lattice.rise.x, std::vector<int>(lattice.width * lattice.rise.y)};
}

/// Gauss's reduction.
std::array<Point, 2> shortestBasis(Point a, Point b, const CellShape& shape) {
    const auto squared = [&](Point vector) { return shape.squaredLength(vector); };
    if (squared(b) < squared(a)) std::swap(a, b);
    while (true) {
        const Coordinate twiceProduct = squared(a + b) - squared(a) - squared(b);
        b = b - ceilDiv(twiceProduct - squared(a), 2 * squared(a)) * a;
        if (squared(b) >= squared(a)) break;
        std::swap(a, b);
    }
    a = std::max(a, -1 * a);
    b = std::max(b, -1 * b);
    if (cross(a, b) < 0) std::swap(a, b);
    return {a, b};
}

class TextureFinder {
public:
    TextureFinder(const Board& board, const Window& window, std::span<const Value> values)
        : board_(board), window_(window), values_(values) {
        for (Coordinate y = window.bottom; y <= window.top; ++y) lefts_.push_back(window.left - board.shear(y));
    }

    /// All translations by up to half the window that leave it as it is.
    Lattice lattice() {
        Lattice found;
        const Coordinate half = window_.width() / 2;
        for (Coordinate y = 0; y <= window_.height() / 2; ++y) {
            for (Coordinate column = y == 0 ? 1 : -half; column <= half; ++column) {
                const Point vector{column - board_.shear(y), y};
                if (!found.holds(vector) && keeps(vector)) found.add(vector);
            }
            if (found.rise.y != 0 && found.width != 0 && found.width <= half) break;
        }
        return found;
    }

    [[nodiscard]] std::optional<Texture> fill(const Lattice& lattice, const CellShape& shape) const {
        constexpr int unseen = -1;
        const Coordinate area = lattice.width * lattice.rise.y;
        if (area == 0 || area > std::ssize(values_)) return {};
        Texture texture{shortestBasis({lattice.width, 0}, lattice.rise, shape), lattice.width, lattice.rise.y,
                        lattice.rise.x, std::vector<int>(area, unseen)};
        for (Coordinate y = window_.bottom; y <= window_.top; ++y) {
            const Interval row = rowAt(y);
            const Coordinate first = static_cast<Coordinate>(texture.indexOf({row.begin, y}));
            int* const unitRow = &texture.cells[first - first % lattice.width];
            for (Coordinate x = row.begin, i = first % lattice.width; x < row.end; ++x) {
                if (unitRow[i] != unseen && unitRow[i] != at({x, y})) return {};
                unitRow[i] = at({x, y});
                if (++i == lattice.width) i = 0;
            }
        }
        if (std::ranges::count(texture.cells, unseen) > 0) return {};
        return texture;
    }

private:
    [[nodiscard]] Interval rowAt(Coordinate y) const {
        if (y < window_.bottom || y > window_.top) return {};
        return Interval{0, window_.width()}.shifted(lefts_[y - window_.bottom]);
    }

    [[nodiscard]] Value at(Point point) const {
        return values_[(window_.top - point.y) * window_.width() + point.x - lefts_[point.y - window_.bottom]];
    }

    [[nodiscard]] bool differ(Point a, Point b) const {
        return rowAt(a.y).contains(a.x) && rowAt(b.y).contains(b.x) && at(a) != at(b);
    }

    bool keeps(Point vector) {
        // The flaw that spoilt the last vector usually spoils this one too.
        for (const Point flaw : flaws_) {
            if (differ(flaw, flaw + vector) || differ(flaw, flaw - vector)) return false;
        }
        for (Coordinate y = window_.bottom; y + vector.y <= window_.top; ++y) {
            const Interval both = rowAt(y).meet(rowAt(y + vector.y).shifted(-vector.x));
            for (Point point{both.begin, y}; point.x < both.end; ++point.x) {
                if (at(point) == at(point + vector)) continue;
                flaws_ = {point, point + vector};
                return false;
            }
        }
        return true;
    }

    const Board& board_;
    Window window_;
    std::span<const Value> values_;
    std::vector<Coordinate> lefts_;
    std::array<Point, 2> flaws_;
};

}  // namespace

std::optional<Texture> textureOf(const Board& board, const Window& window, std::span<const Value> values) {
    TextureFinder finder(board, window, values);
    return finder.fill(finder.lattice(), board.shape());
}

std::vector<Value> ownersOfSeats(const Rules& rules) {
    std::vector<Value> owners{0};
    for (const Seat& seat : rules.seats) owners.push_back(seat.player + 1);
    return owners;
}

// A window of two by two known unit cells shows every true translation, and no false one.
Texture textureOfWedge(const Pattern& pattern, std::size_t wedge, std::span<const Value> shownAs) {
    const Outline& outline = pattern.outline();
    const Side& side = outline.wedges[wedge].side;
    Texture unit = blankTexture(outline.wedges[wedge].width * side.along, outline.bands[wedge].step);
    for (Shell shell = pattern.base(); shell < pattern.base() + outline.period; ++shell) {
        Coordinate place = outline.placesOf(wedge, shell).begin;
        for (const Value value : pattern.wedgeRow(wedge, shell))
            unit.cells[unit.indexOf(side.pointAt(shell, place++))] = shownAs[value];
    }
    const Window window{0, 0, 2 * unit.width - 1, 2 * unit.height - 1};
    std::vector<Value> values;
    for (Coordinate y = window.top; y >= 0; --y) {
        for (Coordinate x = 0; x <= window.right; ++x) values.push_back(unit.at({x, y}));
    }
    TextureFinder finder(squareBoard(), window, values);
    return finder.fill(finder.lattice(), pattern.board().shape()).value();
}

Texture textureOfBand(const Pattern& pattern, std::size_t band, std::span<const Value> shownAs) {
    const Outline& outline = pattern.outline();
    const auto [step, across] = outline.bands[band];
    std::vector<std::vector<Value>> rows;
    for (Shell shell = pattern.base(); shell < pattern.base() + outline.period; ++shell) {
        for (Value& value : rows.emplace_back(pattern.bandRow(band, shell))) value = shownAs[value];
    }
    const Coordinate multiple = std::gcd(step.x, step.y);
    const Coordinate times = leastDivisor(multiple, [&](Coordinate tried) {
        return std::equal(rows.begin() + outline.period / multiple * tried, rows.end(), rows.begin());
    });
    const Coordinate width = std::max<Coordinate>(ceilDiv(across.size(), outline.period), 1);
    Texture texture =
        blankTexture(times * Point{step.x / multiple, step.y / multiple}, width * outline.sidesOf(band).front().along);
    for (Shell i = 0; i < outline.period / multiple * times; ++i) {
        const std::vector<Point> points = outline.pointsOf(band, pattern.base() + i);
        for (std::size_t j = 0; j < points.size(); ++j) texture.cells[texture.indexOf(points[j])] = rows[i][j];
    }
    return texture;
}

}  // namespace whorl
