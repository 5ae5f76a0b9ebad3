// Noise has many textures that do not last, and a plain field has one. Large regions of many kinds score best.
#include <cmath>
#include <map>

#include "core/bits/kernels.hpp"
#include "core/grid/storage.hpp"
#include "jobs/survey/survey.hpp"

namespace whorl {
namespace {

constexpr std::int64_t blocksAcross = 32;
constexpr std::int64_t levels = 6;
constexpr std::int64_t leastBlock = 6;

using Mixture = std::vector<std::int8_t>;

/// For one row of blocks: each block's texture, or none if part of it is outside the frame.
std::vector<Mixture> texturesOf(const ColourGrid::Storage& cells, Coordinate bottom, std::int64_t side) {
    const std::int64_t blocks = cells.region.bounds.width() / side;
    const Interval columns{0, blocks * side};
    std::vector<double> edges;
    for (std::int64_t block = 0; block <= blocks; ++block) edges.push_back(static_cast<double>(block * side));
    std::vector before(cells.outside() + 1, std::vector<double>(edges.size()));
    Planes row = cells.rowBuffer(columns.size());
    for (Coordinate y = bottom; y < bottom + side; ++y) {
        cells.copyRow(y, columns.shifted(cells.region.bounds.left), row);
        for (int value = 1; value <= std::min<int>(cells.outside(), (1 << cells.depth()) - 1); ++value)
            kernels::tallyBefore(row, columns, value, edges, 0, before[value].data());
    }
    const auto count = [&](Value value, std::int64_t block) {
        return std::llround(before[value][block + 1] - before[value][block]);
    };
    std::vector<Mixture> textures(blocks);
    for (std::int64_t block = 0; block < blocks; ++block) {
        for (Value value = 1; value < cells.outside() && count(cells.outside(), block) == 0; ++value) {
            textures[block].push_back(
                static_cast<std::int8_t>((2 * levels * count(value, block) + side * side) / (2 * side * side)));
        }
    }
    return textures;
}

}  // namespace

double visualInterest(const ColourGrid& grid) {
    const Window bounds = grid.bounds();
    const std::int64_t side = std::max(bounds.width() / blocksAcross / leastBlock, std::int64_t{1}) * leastBlock;
    std::map<Mixture, double> frequencies;
    double blocks = 0;
    double pairs = 0;
    double alike = 0;
    std::vector<Mixture> below;
    for (Coordinate y = bounds.bottom; y + side - 1 <= bounds.top; y += side) {
        std::vector<Mixture> row = texturesOf(grid.storage(), y, side);
        below.resize(row.size());
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row[x].empty()) continue;
            ++frequencies[row[x]];
            ++blocks;
            for (const Mixture* const neighbour : {&below[x], x > 0 ? &row[x - 1] : nullptr}) {
                if (neighbour == nullptr || neighbour->empty()) continue;
                ++pairs;
                alike += *neighbour == row[x] ? 1 : 0;
            }
        }
        below = std::move(row);
    }
    double bits = 0;
    for (const auto& [texture, count] : frequencies) bits += count / blocks * std::log2(blocks / count);
    return pairs == 0 ? 0 : bits * alike / pairs;
}

}  // namespace whorl
