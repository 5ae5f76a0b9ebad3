#include "query/explorer/overview_painter.hpp"

#include <bit>

#include "core/simulation/overview.hpp"
#include "raster/raster.hpp"

namespace whorl::explorer {
namespace {

/// A light has four numbers, so one pass over the cells gives the shares of four indices.
constexpr std::size_t indicesPerPass = 4;
constexpr std::int64_t mostSharesBytes = 100'000'000;

/// Gathers finished pixels, and hands them over when there are many or when they have waited.
class Runs {
public:
    Runs(const TakeRuns& take, Size size, bool opaque) : take_(take), width_(size.width), opaque_(opaque) {}

    void add(std::int64_t x, std::int64_t y, std::span<const Light> pixels) {
        const std::scoped_lock lock(mutex_);
        for (const std::int64_t number : {y * width_ + x, std::ssize(pixels)})
            words_.push_back(std::bit_cast<Colour>(static_cast<std::uint32_t>(number)));
        words_.resize(words_.size() + pixels.size());
        fromLight(pixels, &*(words_.end() - std::ssize(pixels)), opaque_ ? 251 : 255);
        if (words_.size() >= batch) handOver();
    }

    void flush() {
        const std::scoped_lock lock(mutex_);
        if (!words_.empty()) handOver();
    }

private:
    static constexpr std::size_t batch = 60'000;

    void handOver() {
        take_({reinterpret_cast<const char*>(words_.data()), words_.size() * sizeof(Colour)});
        words_.clear();
    }

    const TakeRuns& take_;
    std::int64_t width_;
    bool opaque_;
    std::mutex mutex_;
    std::vector<Colour> words_;
};

}  // namespace

class OverviewPainter::Shares {
public:
    Shares(Size size, std::size_t passes) : size_(size), passes_(passes), shares_(size.width * size.height * passes) {}

    static std::int64_t bytesFor(Size size, std::size_t passes) {
        return size.width * size.height * static_cast<std::int64_t>(passes * sizeof(Packed));
    }

    void set(std::size_t pass, std::int64_t x, std::int64_t y, std::span<const Light> pixels) {
        for (const Light light : pixels)
            shares_[(y * size_.width + x++) * passes_ + pass] =
                __builtin_convertvector(truncated(light * unit + 0.5F), Packed);
    }

    /// There is a light for each index of each pass.
    void colour(Interval columns, std::int64_t y, std::span<const Light> lights, Runs& runs) const {
        thread_local std::vector<Light> pixels;
        pixels.resize(columns.size());
        const Packed* packed = &shares_[(y * size_.width + columns.begin) * passes_];
        for (Light& pixel : pixels) {
            Light sum{};
            for (const Light* four = lights.data(); four != lights.data() + lights.size(); four += indicesPerPass) {
                const Light share = floating(__builtin_convertvector(*packed++, FixedLight));
                sum += share[0] * four[0] + share[1] * four[1] + share[2] * four[2] + share[3] * four[3];
            }
            pixel = sum * (1 / unit);
        }
        runs.add(columns.begin, y, pixels);
    }

private:
    using Packed = std::int16_t __attribute__((vector_size(8)));
    /// A step is a fifth of the darkest level of sRGB.
    static constexpr float unit = 1 << 14;

    Size size_;
    std::size_t passes_;
    std::vector<Packed> shares_;
};

void OverviewPainter::paint(const std::string& key, const Scene& scene, const Viewport& viewport,
                            const ColourTable& colours, const TakeRuns& take, const Execution& execution) {
    Runs runs(take, viewport.size, isOpaque(colours));
    Execution flushing = execution;
    flushing.progress = [&](std::string_view stage, double share) {
        runs.flush();
        if (execution.progress) execution.progress(stage, share);
    };
    const std::size_t passes = (colours.size() + indicesPerPass - 1) / indicesPerPass;
    std::vector<Light> lights = lightsOf(colours);
    lights.resize(passes * indicesPerPass);

    const std::optional<std::shared_ptr<const Shares>> before = drawn_.find(key);
    if (before && *before) {
        for (std::int64_t y = 0; y < viewport.size.height; ++y)
            (*before)->colour({0, viewport.size.width}, y, lights, runs);
        return runs.flush();
    }
    // Several passes are worth their time only once the colours are seen to be changing.
    if ((passes > 1 && (!before || passes > 3)) || Shares::bytesFor(viewport.size, passes) > mostSharesBytes) {
        overview(scene, viewport, std::span(lights).first(colours.size()), std::bind_front(&Runs::add, &runs),
                 flushing);
        drawn_.keep(key, nullptr);
        return runs.flush();
    }
    const std::shared_ptr<Shares> shares = std::make_shared<Shares>(viewport.size, passes);
    for (std::size_t pass = 0; pass < passes; ++pass) {
        std::vector<Light> units(lights.size());
        for (std::size_t i = 0; i < indicesPerPass; ++i) units[pass * indicesPerPass + i][i] = 1;
        const TakePixels keep = [&](std::int64_t x, std::int64_t y, std::span<const Light> pixels) {
            shares->set(pass, x, y, pixels);
            if (pass + 1 == passes) shares->colour({x, x + std::ssize(pixels)}, y, lights, runs);
        };
        overview(scene, viewport, std::span(units).first(colours.size()), keep, flushing);
    }
    drawn_.keep(key, shares);
    runs.flush();
}

}  // namespace whorl::explorer
