#pragma once

#include "render/vector/figure.hpp"

namespace whorl {

struct Legend {
    struct Entry {
        std::string label;
        Colour colour;                                                   ///< With the label, it tells entries apart.
        std::vector<std::function<void(Canvas&, const Rect&)>> symbols;  ///< Each drawn in a small square.
    };

    /// A bar of colours with labels along it.
    struct Scale {
        std::string title;
        ColourTable colours;
        std::vector<std::pair<double, std::string>> ticks;  ///< From 0 at the left end to 1 at the right.
    };

    std::vector<Entry> entries;
    std::vector<Scale> scales;

    [[nodiscard]] bool has(const Entry& entry) const;
    [[nodiscard]] bool has(const Scale& scale) const;
    /// Takes over what another legend has and this one lacks.
    void merge(const Legend& other);
    /// The entries in as few aligned rows as fit, then the scales.
    [[nodiscard]] Figure figure(double width, const Stationery& stationery) const;
};

/// A figure, and the legend that would explain it.
struct FigureWithLegend {
    Figure figure;
    Legend legend;
    bool lettered = true;  ///< Whether it has text that stands on the bare page.
};

/// The colour as a plain patch.
Legend::Entry swatch(std::string label, Colour colour, const Stationery& stationery);

/// A small square drawn with the pen.
Legend::Entry frameSample(std::string label, const Pen& pen);

/// A step of 1, 2 or 5 times a power of ten, no smaller than `least` or than 1.
std::int64_t roundStep(double least);

/// With a true minus sign, and gaps between thousands from five digits up.
std::string typeset(std::int64_t number);

}  // namespace whorl
