#pragma once

#include "core/grid/strips.hpp"
#include "core/overview/light_canvas.hpp"

namespace whorl {

/// The cells of each value that lie before each of some marks along a strip, summed over any number of strips.
/// A cell that a mark cuts counts in part.
class StripCounts {
public:
    /// With the light of each value.
    explicit StripCounts(std::span<const LightSum> lights) : lights_(lights), before_(lights.size()) {}

    /// The marks ascend, and must be the same until clear(). The strip's first cell begins at `start`.
    void add(const Strip& strip, double start, std::span<const double> marks);

    void clear();

    /// Of the cells from a mark to the next.
    [[nodiscard]] LightSum lightAfter(std::int64_t mark) const {
        LightSum light{};
        double empty = before_[0][mark + 1] - before_[0][mark];
        for (std::size_t value = 1; value < lights_.size(); ++value) {
            const double cells = before_[value][mark + 1] - before_[value][mark];
            addTo(light, lights_[value], cells);
            empty -= cells;
        }
        addTo(light, lights_[0], empty);
        return light;
    }

private:
    std::span<const LightSum> lights_;
    std::vector<std::vector<double>> before_;  // by value; place 0 counts all cells, as the empty ones are the rest
};

}  // namespace whorl
