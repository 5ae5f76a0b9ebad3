#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "print/canvas/pango.hpp"

struct _cairo_font_face;  // NOLINT(*-reserved-identifier, cert-dcl*): Cairo's name

namespace whorl {

/// Text that has been measured.
struct Lines {
    static constexpr double padding = 0.22;  ///< On either side of text that has a backing, in ems.

    std::string text;
    double size = 0;
    double room = 0;   ///< What it was broken to fit.
    double width = 0;  ///< Of the widest line.
    int count = 0;

    [[nodiscard]] double leading() const { return 1.3 * size; }
    [[nodiscard]] double height() const { return leading() * count; }
};

/// Digits need no shaping, so a page of numbers, or a million labels, can do without Pango.
struct Numeral {
    std::vector<std::pair<unsigned long, double>> glyphs;  ///< Each one's index, and where it starts, in ems.
    double width = 0;
};

/// An installed outline font, with the others to fall back on. Lengths are in the unit of the size.
class Font {
public:
    /// An empty family picks a plain sans-serif. Throws if the font is not installed or the sample cannot be set.
    explicit Font(const std::string& family, const std::string& sample = {});

    /// The same font, but only to estimate the room for text that LaTeX will set.
    [[nodiscard]] Font standingInForLatex() const;
    [[nodiscard]] bool standsInForLatex() const { return standsIn_; }
    /// Even then, text with a character that pdflatex lacks is set here.
    [[nodiscard]] bool leavesToLatex(const std::string& text) const;

    /// Throws if no font has one of the text's characters, or if LaTeX could not read its maths.
    [[nodiscard]] Lines lines(const std::string& text, double size,
                              double room = std::numeric_limits<double>::infinity()) const;
    /// Throws as lines() would.
    void require(const std::string& text) const { static_cast<void>(lines(text, 1)); }
    [[nodiscard]] double width(const std::string& text, double size) const { return lines(text, size).width; }
    [[nodiscard]] double digitHeight(double size) const;

    [[nodiscard]] _cairo_font_face* face() const;
    /// Nothing unless the text is a number, and this very font has its characters.
    [[nodiscard]] std::optional<Numeral> numeral(const std::string& text) const;
    [[nodiscard]] pango::Passage passage(const std::string& text, double room) const;

private:
    struct Loaded;
    std::shared_ptr<const Loaded> loaded_;
    bool standsIn_ = false;
};

}  // namespace whorl
