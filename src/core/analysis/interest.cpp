// Noise differs only between small blocks, and wedges only between large ones. A geometric mean needs both.
#include <cmath>

#include "core/analysis/interest.hpp"
#include "core/grid/storage.hpp"

namespace whorl {
namespace {

constexpr std::int64_t finestAcross = 80;
constexpr std::int64_t coarsestAcross = 8;
/// Blocks are a multiple of this, so that the commonest textures fill them evenly.
constexpr std::int64_t leastBlock = 6;

/// For square blocks, row by row, the share of each index from 1. A block that leaves the frame has a NaN.
struct Mosaic {
    Mosaic(std::int64_t across, std::int64_t high, std::int64_t indices)
        : width(across), height(high), colours(indices), shares(across * high * indices) {}

    [[nodiscard]] float* at(std::int64_t x, std::int64_t y) { return &shares[(y * width + x) * colours]; }
    [[nodiscard]] const float* at(std::int64_t x, std::int64_t y) const { return &shares[(y * width + x) * colours]; }

    std::int64_t width;
    std::int64_t height;
    std::int64_t colours;
    std::vector<float> shares;
};

/// For ten of the least blocks side by side from a column, the cells that hold a value, in six bits each.
Word tallyTen(std::span<const Planes, leastBlock> rows, Value value, std::int64_t column) {
    constexpr Word everyThird = 0'11111'11111'11111'11111;
    constexpr Word everyOtherThree = 0'07070'70707'07070'70707;
    Word counts = 0;
    for (const Planes& row : rows) {
        const Word bits = row.holding(value, column);
        const Word threes = (bits & everyThird) + (bits >> 1 & everyThird) + (bits >> 2 & everyThird);
        counts += (threes + (threes >> 3)) & everyOtherThree;
    }
    return counts;
}

/// Of each block, only the lowest rows are counted, as many as the least block has.
Mosaic mosaicOf(const ColourGrid::Storage& cells, std::int64_t side) {
    const Window& bounds = cells.region.bounds;
    Mosaic mosaic(bounds.width() / side, bounds.height() / side, cells.outside() - 1);
    const Interval columns{bounds.left, bounds.left + mosaic.width * side};
    const float weight = 1 / static_cast<float>(side * leastBlock);
    std::array<Planes, leastBlock> rows;
    for (Planes& row : rows) row = cells.rowBuffer(columns.size());
    const int values = cells.outside() + (cells.region.fillsBounds() ? 0 : 1);
    for (std::int64_t y = 0; y < mosaic.height; ++y) {
        for (std::int64_t line = 0; line < leastBlock; ++line)
            cells.copyRow(bounds.bottom + y * side + line, columns, rows[line]);
        for (int value = 1; value < values; ++value) {
            Word fields = 0;
            for (std::int64_t x = 0, part = 0; x < mosaic.width; ++x) {
                Word count = 0;
                for (; part * leastBlock < (x + 1) * side; ++part, fields >>= leastBlock) {
                    if (part % 10 == 0) fields = tallyTen(rows, value, part * leastBlock);
                    count += fields & lowBits(leastBlock);
                }
                if (value < cells.outside()) mosaic.at(x, y)[value - 1] = weight * static_cast<float>(count);
                if (value == cells.outside() && count > 0) *mosaic.at(x, y) = NAN;
            }
        }
    }
    return mosaic;
}

Mosaic halved(const Mosaic& fine) {
    Mosaic coarse(fine.width / 2, fine.height / 2, fine.colours);
    for (std::int64_t y = 0; y < 2 * coarse.height; ++y) {
        for (std::int64_t x = 0; x < 2 * coarse.width; ++x) {
            for (std::int64_t colour = 0; colour < fine.colours; ++colour)
                coarse.at(x / 2, y / 2)[colour] += fine.at(x, y)[colour] / 4;
        }
    }
    return coarse;
}

/// The mean share of a block's cells that would have to change for it to be like its neighbour.
double contrastOf(const Mosaic& mosaic) {
    double sum = 0;
    double pairs = 0;
    const auto compare = [&](const float* one, const float* other) {
        float empty = 0;
        float taken = 0;
        for (std::int64_t colour = 0; colour < mosaic.colours; ++colour) {
            empty += one[colour] - other[colour];
            taken += std::abs(one[colour] - other[colour]);
        }
        if (std::isnan(taken)) return;
        sum += (std::abs(empty) + taken) / 2;
        ++pairs;
    };
    for (std::int64_t y = 0; y < mosaic.height; ++y) {
        for (std::int64_t x = 0; x < mosaic.width; ++x) {
            if (x > 0) compare(mosaic.at(x, y), mosaic.at(x - 1, y));
            if (y > 0) compare(mosaic.at(x, y), mosaic.at(x, y - 1));
        }
    }
    return pairs == 0 ? 0 : sum / pairs;
}

}  // namespace

double visualInterest(const ColourGrid& grid) {
    const std::int64_t extent = std::min(grid.bounds().width(), grid.bounds().height());
    if (extent < leastBlock || grid.indices() < 2) return 0;
    const std::int64_t side = std::max(extent / finestAcross / leastBlock, std::int64_t{1}) * leastBlock;
    Mosaic mosaic = mosaicOf(grid.storage(), side);
    double product = 1;
    double scales = 0;
    do {
        product *= contrastOf(mosaic);
        ++scales;
        mosaic = halved(mosaic);
    } while (std::min(mosaic.width, mosaic.height) >= coarsestAcross);
    return 10 * std::pow(product, 1 / scales);
}

}  // namespace whorl
