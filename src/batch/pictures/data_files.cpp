#include "batch/pictures/draw.hpp"

#include <charconv>

#include <fmt/format.h>

#include "core/grid/storage.hpp"

namespace whorl {
namespace {

/// Writes what append(row, bytes) makes of each row.
void writeRows(const ColourGrid& grid, OutputFile& file, const Execution& execution,
               const std::function<void(std::span<const Value>, std::string&)>& append) {
    const Window bounds = grid.bounds();
    Progress progress(execution, "writing");
    std::vector<Value> row(bounds.width());
    std::string bytes;
    for (Coordinate y = bounds.top; y >= bounds.bottom; --y) {
        grid.storage().read(bounds.left, y, row);
        append(row, bytes);
        file.write(bytes);
        progress.reach(static_cast<double>(bounds.top - y + 1) / static_cast<double>(bounds.height()));
    }
    file.commit();
}

}  // namespace

void writeNpy(const Scene& scene, OutputFile& file, const Execution& execution) {
    constexpr std::size_t headerBytes = 118;  // which puts the data at byte 128
    const ColourGrid grid = simulate(scene, execution);
    const bool wide = grid.storage().depth() > 8;
    const std::string header = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                                           wide ? "<u2" : "|u1", grid.bounds().height(), grid.bounds().width());
    file.write(
        fmt::format("\x93NUMPY\x01{0}{1}{0}{2:<{3}}\n", '\0', static_cast<char>(headerBytes), header, headerBytes - 1));
    writeRows(grid, file, execution, [&](std::span<const Value> row, std::string& bytes) {
        if (wide) {
            bytes.assign(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        } else {
            bytes.resize(row.size());
            std::ranges::copy(row, bytes.begin());
        }
    });
}

void writeCsv(const Scene& scene, OutputFile& file, const Execution& execution) {
    writeRows(simulate(scene, execution), file, execution, [](std::span<const Value> row, std::string& bytes) {
        bytes.resize(row.size() * sizeof "65535");
        char* end = bytes.data();
        for (const Value value : row) {
            end = std::to_chars(end, bytes.data() + bytes.size(), value).ptr;
            *end++ = ',';
        }
        bytes.resize(end - bytes.data());
        bytes.back() = '\n';
    });
}

std::optional<Point> topLeftOf(const Render& job) {
    const Region region = sceneOf(job.subject).region;
    return job.fit ? std::nullopt : std::optional(region.pointAt(region.bounds.left, region.bounds.top));
}

std::string placeInWords(Point point, const Subject& subject) {
    const Cell cell = boardOf(subject.simulation.game().board).cellAt(point);
    return fmt::format("x = {}, y = {} ({})", point.x, point.y,
                       cell == offBoard ? "off the board" : fmt::format("cell {}", cell + subject.firstNumber));
}

}  // namespace whorl
