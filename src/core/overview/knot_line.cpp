#include "core/overview/knot_line.hpp"

#include <array>
#include <cstring>

#include "core/bits/kernels.hpp"
#include "core/overview/axis.hpp"

namespace whorl {
namespace {

// The weights around a knot add up to the fourth power of the spacing.
constexpr int mostBitsToCount = 6;
constexpr int mostBitsToAdd = 4;
constexpr float fullLight = (1 << (31 - 4 * mostBitsToAdd)) - 1;

FixedLight loadLight(const std::int32_t* sums) {
    FixedLight light;
    std::memcpy(&light, sums, sizeof light);
    return light;
}

}  // namespace

KnotLine::Method::Method(std::span<const Light> valueLights, std::int64_t widestSpacing)
    : lights(valueLights.begin(), valueLights.end()),
      spacingBits(std::min(std::countr_zero(static_cast<std::uint64_t>(widestSpacing)), mostBitsToCount)) {
    // Each value costs a pass over the strip, which is quicker the fewer knots it has.
    if (std::ssize(lights) <= 4 + 5 * spacingBits) return;
    spacingBits = std::min(spacingBits, mostBitsToAdd);
    for (const Light light : lights) fixedLights.push_back(truncated(light * fullLight + 0.5F));
}

void KnotLine::makeRoom(Interval knots) {
    // The kernel writes the knots of whole words.
    const std::int64_t perWord = wordBits >> method_->spacingBits;
    if (const Interval needed = knots.widened(perWord + 3); needed.meet(room_).size() < needed.size()) {
        const KnotLine old = room_.empty() ? KnotLine(*method_) : *this;
        room_ = room_.hull(needed.widened(2));
        const std::size_t size = placeOf(rows(), room_.begin);
        sums_.clear();
        if (size > sums_.capacity()) sums_.reserve(size + size / 2);
        sums_.resize(size);
        add(old);
    }
    knots_ = knots_.hull(knots);
}

void KnotLine::add(const KnotLine& other) {
    if (other.knots_.empty()) return;
    makeRoom(other.knots_);
    for (std::int64_t row = 0; row < rows(); ++row) {
        std::int32_t* const ours = &sums_[placeOf(row, other.knots_.begin)];
        const std::int32_t* const theirs = &other.sums_[other.placeOf(row, other.knots_.begin)];
        for (std::int64_t i = 0; i < other.knots_.size() * sumsPerKnot(); ++i) ours[i] += theirs[i];
    }
}

void KnotLine::add(const Strip& strip, Coordinate start, int offset, KnotLine& first, KnotLine& second) {
    const Method& method = *first.method_;
    const std::array<Share, 2> both{{{&first, static_cast<int>(method.spacing()) - offset}, {&second, offset}}};
    const std::span<const Share> shares = std::span(both).first(offset == 0 ? 1 : 2);
    const Interval cells = Interval{0, strip.positions.size()}.shifted(start);
    for (const Share& share : shares)
        share.line->makeRoom({cells.begin >> method.spacingBits, ((cells.end - 1) >> method.spacingBits) + 2});
    (first.counts() ? countValues : addLights)(strip, cells, shares);
}

void KnotLine::countValues(const Strip& strip, Interval cells, std::span<const Share> shares) {
    const Method& method = *shares.front().line->method_;
    const int bits = method.spacingBits;
    const std::int64_t spacing = method.spacing();
    const Interval knots{cells.begin >> bits, ((cells.end - 1) >> bits) + 2};
    for (const auto [line, weight] : shares) {
        std::int32_t* const all = &line->sums_[line->placeOf(0, knots.begin)];
        const std::int32_t whole = weight << 2 * bits;
        for (std::int64_t i = 0; i < knots.size(); ++i) all[i] += whole;
        for (std::int64_t i = 0; i < 2; ++i) {
            const std::int64_t before = tentBefore(cells.begin - (knots.begin + i) * spacing, spacing);
            const std::int64_t after = tentBefore((knots.end - 1 - i) * spacing - cells.end + 1, spacing);
            all[i] -= static_cast<std::int32_t>(weight * before);
            all[knots.size() - 1 - i] -= static_cast<std::int32_t>(weight * after);
        }
    }
    const std::int64_t firstKnot = wordOf(cells.begin) * (wordBits >> bits);
    const std::int64_t values = std::min<std::int64_t>(std::ssize(method.lights), 1 << strip.values->depth());
    for (Value value = 1; value < values; ++value) {
        std::array<kernels::KnotSums, 2> sums{};
        for (std::size_t i = 0; i < shares.size(); ++i)
            sums[i] = {&shares[i].line->sums_[shares[i].line->placeOf(value, firstKnot)], shares[i].weight};
        kernels::tallyAtKnots(*strip.values, strip.positions, value, whorl::placeOf(cells.begin), bits,
                              std::span(sums).first(shares.size()));
    }
}

void KnotLine::addLights(const Strip& strip, Interval cells, std::span<const Share> shares) {
    const Method& method = *shares.front().line->method_;
    const int bits = method.spacingBits;
    const FixedLight* const lights = method.fixedLights.data();
    std::vector<Value> values(cells.size());
    strip.values->read(strip.positions.begin, values);
    FixedLight carried{};
    for (std::int64_t knot = cells.begin >> bits; knot < ((cells.end - 1) >> bits) + 2; ++knot) {
        // A sum of running sums gives each cell one share for each place from it to the next knot.
        const Interval gap = Interval{0, method.spacing()}.shifted(knot * method.spacing());
        const Interval held = gap.meet(cells);
        FixedLight running{};
        FixedLight own{};
        for (Coordinate cell = held.begin; cell < held.end; ++cell)
            own += running += lights[values[cell - cells.begin]];
        if (held.end < gap.end) own += running * static_cast<std::int32_t>(gap.end - held.end);
        for (const auto [line, weight] : shares) {
            std::int32_t* const sums = &line->sums_[4 * (knot - line->room_.begin)];
            const FixedLight sum = loadLight(sums) + (own + carried) * weight;
            std::memcpy(sums, &sum, sizeof sum);
        }
        carried = (running << bits) - own;
    }
}

void KnotLine::read(std::span<Light> lights) const {
    const float share = 1 / static_cast<float>(1 << 4 * method_->spacingBits);
    if (!counts()) {
        const std::int32_t* const sums = &sums_[placeOf(0, knots_.begin)];
        for (std::size_t i = 0; i < lights.size(); ++i)
            lights[i] = floating(loadLight(sums + 4 * i)) * (share / fullLight);
        return;
    }
    // Four knots at a time. There is room for more than that after the last.
    const Light background = method_->lights.front() * share;
    std::vector<Light> changes;
    for (const Light light : method_->lights)
        changes.push_back(changes.empty() ? background : light * share - background);
    for (std::size_t i = 0; i < lights.size(); i += 4) {
        std::array<Light, 4> four{};
        const std::int32_t* sums = &sums_[placeOf(0, knots_.begin) + i];
        for (const Light change : changes) {
            const Light cells = floating(loadLight(sums));
            for (int j = 0; j < 4; ++j) four[j] += change * cells[j];
            sums += room_.size();
        }
        for (std::size_t j = 0; j < 4; ++j) {
            if (i + j < lights.size()) lights[i + j] = four[j];
        }
    }
}

}  // namespace whorl
