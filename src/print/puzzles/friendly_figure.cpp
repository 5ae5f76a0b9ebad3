#include <fmt/format.h>

#include "core/support/text.hpp"
#include "print/puzzles/figures.hpp"
#include "whorl/error.hpp"

namespace whorl::friendly {
namespace {

constexpr Colour squareColour{0xDE, 0x16, 0x12};
constexpr Colour stripColour{0xFC, 0xEC, 0xC0};
constexpr std::int64_t mostDetailed = 40'000;
constexpr std::int64_t mostDrawn = 4'000'000;

/// The marked squares along one side: every third, placed so that as many fit as can.
std::vector<std::int64_t> marksAlong(std::int64_t side) {
    std::vector<std::int64_t> marks;
    for (std::int64_t at = side % 3 == 1 ? 0 : 1; at < side; at += 3) marks.push_back(at);
    return marks;
}

struct Drawing {
    Colouring colouring;
    Look look;
    PageSettings settings;
    double pitch;

    [[nodiscard]] Size size() const { return colouring.size(); }
    [[nodiscard]] bool hasStrips() const { return look.proof && size().width % 3 == 0 && size().height % 3 == 0; }
    [[nodiscard]] Pen neighbourhoodPen() const {
        return {PageSettings::accent, std::clamp(0.1 * pitch, settings.lineAmong(pitch), 1.6)};
    }

    /// Row 0 is the top one.
    [[nodiscard]] Rect place(Interval xs, Interval ys) const {
        xs = xs.meet({0, size().width});
        ys = ys.meet({0, size().height});
        const auto length = [&](std::int64_t squares) { return static_cast<double>(squares) * pitch; };
        return {1 + length(xs.begin), 1 + length(ys.begin), length(xs.size()), length(ys.size())};
    }

    void operator()(Canvas& canvas) const {
        const Rect whole = place({0, size().width}, {0, size().height});
        canvas.rectangle(whole).fill(white);
        if (hasStrips()) drawStrips(canvas);
        for (std::int64_t y = 0; y < size().height; ++y) {
            for (std::int64_t x = 0; x < size().width; ++x) {
                const std::int64_t first = x;
                while (colouring.at(x, y)) ++x;
                if (x > first) canvas.rectangle(place({first, x}, {y, y + 1}));
            }
        }
        canvas.fill(squareColour);
        for (std::int64_t x = 1; x < size().width && pitch * settings.scale > 2; ++x)
            canvas.rectangle(place({x, x}, {0, size().height}));
        for (std::int64_t y = 1; y < size().height && pitch * settings.scale > 2; ++y)
            canvas.rectangle(place({0, size().width}, {y, y}));
        canvas.stroke({settings.tone(0.3), settings.lineAmong(pitch)});
        canvas.rectangle(whole).stroke({black, 0.8});
        if (look.proof) drawNeighbourhoods(canvas);
        if (look.numbers) drawNumbers(canvas);
    }

    /// The strips lie the way that there are fewer of them, which gives the bound.
    void drawStrips(Canvas& canvas) const {
        const bool level = size().height <= size().width;
        for (std::int64_t at = 0; at < std::min(size().width, size().height); at += 3) {
            const Interval strip{at, at + 3};
            canvas.rectangle(level ? place({0, size().width}, strip) : place(strip, {0, size().height}));
            canvas.fill(at % 2 == 0 ? stripColour : blend(stripColour, {0xF0, 0xA8, 0x00}, 0.35));
        }
    }

    void drawNeighbourhoods(Canvas& canvas) const {
        for (const std::int64_t y : marksAlong(size().height)) {
            for (const std::int64_t x : marksAlong(size().width)) {
                canvas.rectangle(place({x - 1, x + 2}, {y - 1, y + 2})).stroke(neighbourhoodPen());
                canvas.circle(place({x, x + 1}, {y, y + 1}).centre(), (look.numbers ? 0.36 : 0.22) * pitch);
                canvas.stroke({colouring.at(x, y) ? white : PageSettings::accent,
                               std::max(neighbourhoodPen().width * 0.8, settings.lineAmong(pitch))});
            }
        }
    }

    void drawNumbers(Canvas& canvas) const {
        for (std::int64_t y = 0; y < size().height; ++y) {
            for (std::int64_t x = 0; x < size().width; ++x) {
                canvas.text(std::to_string(colouring.friendsOf(x, y)), place({x, x + 1}, {y, y + 1}).centre(),
                            0.45 * pitch, colouring.at(x, y) ? white : black);
            }
        }
    }
};

}  // namespace

FigureWithLegend illustrate(const Colouring& colouring, const Look& look, const PageSettings& settings) {
    const Size size = colouring.size();
    if (const std::int64_t most = look.proof || look.numbers ? mostDetailed : mostDrawn;
        size.width * size.height > most) {
        throw UsageError(fmt::format("this figure can show at most {}", counted(most, "square")));
    }
    const double longer = static_cast<double>(std::max(size.width, size.height));
    const double natural = std::clamp(230 / longer, std::min(14.0, 170 * pointsPerMillimetre / longer), 30.0);
    const Drawing drawing{colouring, look, settings,
                          settings.width ? (*settings.width - 2) / static_cast<double>(size.width) : natural};
    const Rect whole = drawing.place({0, size.width}, {0, size.height});

    FigureWithLegend result{{whole.width + 2, whole.height + 2, drawing}, {}, false};
    result.legend.entries.push_back(swatch(counted(colouring.count(), "coloured square"), squareColour, settings));
    if (look.proof) {
        const std::int64_t marked = ceilDiv(size.width, 3) * ceilDiv(size.height, 3);
        result.legend.entries.push_back(
            frameSample(fmt::format("{} (centres ringed): each needs 2", counted(marked, "disjoint neighbourhood")),
                        drawing.neighbourhoodPen()));
    }
    if (drawing.hasStrips()) {
        result.legend.entries.push_back(
            swatch(fmt::format("{} (shaded): each needs 1 more, or else each strip across does",
                               counted(std::min(size.width, size.height) / 3, "strip")),
                   stripColour, settings));
    }
    return result;
}

}  // namespace whorl::friendly
