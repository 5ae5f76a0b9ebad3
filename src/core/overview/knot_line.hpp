#pragma once

#include "core/grid/strips.hpp"
#include "core/overview/light.hpp"

namespace whorl {

/// The exact sums of the cells around each knot of a line, while parallel strips are added to it.
/// With few values it counts the cells of each, a word at a time. With many it adds up their light.
class KnotLine {
public:
    /// What the lines of one picture have in common.
    struct Method {
        /// The sums have 32 bits, so their knots may have to be closer than those of the filter.
        Method(std::span<const Light> valueLights, std::int64_t widestSpacing);

        [[nodiscard]] std::int64_t spacing() const { return std::int64_t{1} << spacingBits; }

        std::vector<Light> lights;
        std::vector<FixedLight> fixedLights;  ///< Empty if values are counted.
        int spacingBits;
    };

    explicit KnotLine(const Method& method) : method_(&method) {}

    /// Shares a strip between the lines on either side of it. It lies `offset` cells past the first of them, and its
    /// first cell at `start` along them.
    static void add(const Strip& strip, Coordinate start, int offset, KnotLine& first, KnotLine& second);
    void add(const KnotLine& other);
    /// Keeps the memory.
    void clear() { room_ = knots_ = {}; }

    [[nodiscard]] Interval knots() const { return knots_; }
    /// The mean light around each knot.
    void read(std::span<Light> lights) const;

private:
    struct Share {
        KnotLine* line;
        std::int32_t weight;
    };

    static void countValues(const Strip& strip, Interval cells, std::span<const Share> shares);
    static void addLights(const Strip& strip, Interval cells, std::span<const Share> shares);
    void makeRoom(Interval knots);

    /// When counting, there is a row of sums for each value, and that of 0 counts all cells. Otherwise there is one
    /// row, with four sums for each knot.
    [[nodiscard]] bool counts() const { return method_->fixedLights.empty(); }
    [[nodiscard]] std::int64_t rows() const { return counts() ? std::ssize(method_->lights) : 1; }
    [[nodiscard]] std::int64_t sumsPerKnot() const { return counts() ? 1 : 4; }
    [[nodiscard]] std::int64_t placeOf(std::int64_t row, std::int64_t knot) const {
        return (row * room_.size() + knot - room_.begin) * sumsPerKnot();
    }

    const Method* method_;
    Interval knots_;  // that have any cells
    Interval room_;
    std::vector<std::int32_t> sums_;
};

}  // namespace whorl
