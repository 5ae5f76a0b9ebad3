#pragma once

#include <memory>
#include <string>

struct _cairo_font_face;  // NOLINT(*-reserved-identifier, cert-dcl*): Cairo's name

namespace whorl {

/// An installed outline font. Lengths are in the unit of the size.
class Font {
public:
    /// An empty family picks a plain sans-serif, or failing that any font, with the characters of the sample.
    /// Throws if the font is not installed.
    Font(const std::string& family, const std::string& sample);

    /// Throws if the text is not UTF-8 or the font lacks one of its characters.
    [[nodiscard]] double width(const std::string& text, double size) const;
    [[nodiscard]] double digitHeight(double size) const;
    [[nodiscard]] _cairo_font_face* face() const;

private:
    struct Loaded;
    std::shared_ptr<const Loaded> loaded_;
};

}  // namespace whorl
