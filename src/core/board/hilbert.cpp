// Hilbert's curve over the first quadrant. Each base-4 digit of a cell number picks a quarter of a square
// and may mirror what lies within it in one diagonal or the other, so a square has one of four orientations.
// Tables take six digits at once: a tile of 64 x 64 cells.
#include <array>
#include <bit>
#include <cstdint>

#include "core/board/board.hpp"

namespace whorl {
namespace {

constexpr int tileBits = 6;
constexpr int tileSide = 1 << tileBits;
constexpr int tileCells = tileSide * tileSide;

/// Bit 0: x and y are swapped. Bit 1: both are reversed.
using Orientation = unsigned;

/// Digit 0 swaps; digit 3 swaps and reverses. Tiles have an even number of digits, so leading zeros cancel.
Orientation orientationOf(Cell tile) {
    constexpr std::uint64_t lowBits = 0x5555555555555555;
    const std::uint64_t digits = tile;
    const std::uint64_t middles = (digits ^ digits >> 1) & lowBits;
    const std::uint64_t threes = digits & digits >> 1 & lowBits;
    return __builtin_parityll(middles) | __builtin_parityll(threes) << 1;
}

class HilbertBoard final : public Board {
public:
    HilbertBoard() {
        for (Orientation outer = 0; outer < 4; ++outer) {
            for (int cell = 0; cell < tileCells; ++cell) {
                const int place = placeInTile(outer, cell);
                places_[outer][cell] = place;
                cells_[outer][place] = cell;
            }
        }
    }

    [[nodiscard]] Cell cellAt(Point point) const override {
        if (point.x < 0 || point.y < 0) return offBoard;
        Cell cell = 0;
        for (Shell shift = (shellAt(point) - 1) / tileBits * tileBits; shift >= 0; shift -= tileBits) {
            const Coordinate place =
                (point.y >> shift & (tileSide - 1)) * tileSide + (point.x >> shift & (tileSide - 1));
            cell = cell * tileCells + cells_[orientationOf(cell)][place];
        }
        return cell;
    }

    [[nodiscard]] Point pointAt(Cell cell) const override {
        Point point;
        for (Coordinate scale = 1; cell > 0; cell /= tileCells, scale *= tileSide) {
            point = point + scale * unpack(places_[orientationOf(cell / tileCells)][cell % tileCells]);
        }
        return point;
    }

    [[nodiscard]] int blockShapeAt(Cell cell) const override { return static_cast<int>(orientationOf(cell >> 6)); }

    [[nodiscard]] Shell shellAt(Point point) const override {
        return static_cast<Shell>(std::bit_width(static_cast<std::uint64_t>(std::max({point.x, point.y, Shell{0}}))));
    }

    [[nodiscard]] Cell firstCell(Shell shell) const override { return shell == 0 ? 0 : Cell{1} << (2 * shell - 2); }

    [[nodiscard]] Interval row(Shell last, Coordinate y) const override {
        const Interval side{0, Coordinate{1} << last};
        return side.contains(y) ? side : Interval{};
    }

    [[nodiscard]] bool cornered() const override { return true; }

    [[nodiscard]] Shell farthestShell() const override { return 30; }

    [[nodiscard]] std::span<const Point> normals() const override { return {}; }

    [[nodiscard]] Run run(Shell /*shell*/, int /*side*/) const override { return {}; }

private:
    using Table = std::array<std::uint16_t, tileCells>;

    static Point unpack(unsigned place) { return {place % tileSide, place / tileSide}; }

    /// y * tileSide + x
    static int placeInTile(Orientation orientation, int cell) {
        int place = 0;
        for (int level = tileBits - 1; level >= 0; --level) {
            const int digit = cell >> 2 * level & 3;
            const int reversed = static_cast<int>(orientation >> 1);
            int x = (digit >> 1) ^ reversed;
            int y = ((digit ^ digit >> 1) & 1) ^ reversed;
            if ((orientation & 1) != 0) std::swap(x, y);
            place |= (y * tileSide + x) << level;
            orientation ^= std::array<Orientation, 4>{1, 0, 0, 3}[digit];
        }
        return place;
    }

    std::array<Table, 4> places_{};
    std::array<Table, 4> cells_{};
};

}  // namespace

const Board& hilbertBoard() {
    static const HilbertBoard board;
    return board;
}

}  // namespace whorl
