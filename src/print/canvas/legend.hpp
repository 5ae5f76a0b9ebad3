#pragma once

#include "print/canvas/figure.hpp"

namespace whorl {

struct Legend {
    /// How an entry shows its colour. The last is for marks, which mean something else than the colour does.
    enum class Look : std::uint8_t { patch, piece, line, mark };

    struct Entry {
        std::string label;
        Colour colour;
        std::vector<std::function<void(Canvas&, const Rect&)>> symbols;  ///< Each drawn in a small square.
        Look look = Look::mark;
        int variant = 0;  ///< Tells apart marks that have one colour and one label, but not one shape.
    };

    /// A bar of colours with labels along it.
    struct Scale {
        std::string title;
        ColourTable colours;
        std::vector<std::pair<double, std::string>> ticks;  ///< From 0 at the left end to 1 at the right.
    };

    std::vector<Entry> entries;
    std::vector<Scale> scales;

    /// The entries in as few aligned rows as fit, then the scales.
    [[nodiscard]] Figure figure(double width, const PageSettings& settings) const;
};

/// A figure, and the legend that would explain it.
struct FigureWithLegend {
    Figure figure;
    Legend legend;
    bool lettered = true;  ///< Whether it has text that stands on the bare page.
    std::optional<double> level =
        {};  ///< From its top to the middle of its board or charts, by which a plate lines it up.
};

constexpr const char* emptyLabel = "Empty";

/// The colour as a plain patch.
Legend::Entry swatch(std::string label, Colour colour, const PageSettings& settings);

/// A small square drawn with the pen.
Legend::Entry frameSample(std::string label, const Pen& pen);

Legend::Entry lineSample(std::string label, const Pen& pen);

/// A step of 1, 2 or 5 times a power of ten, no smaller than `least` or than 1.
std::int64_t roundStep(double least);

/// Round numbers for an axis, at least `room` apart. There are two or more unless even its ends are too close.
std::vector<std::int64_t> ticksFor(std::int64_t low, std::int64_t high, double room);

/// With a true minus sign, and gaps between thousands from five digits up.
std::string typeset(std::int64_t number);
/// The same for running text, whose lines must not break within it.
std::string unbroken(std::int64_t number);

/// One legend for several panels, each given with its letter. It shows each colour once. Where panels disagree on
/// what a colour means, or on the colour of one thing, it says which is for which.
Legend sharedLegend(const std::vector<std::pair<std::string, Legend>>& panels);

}  // namespace whorl
