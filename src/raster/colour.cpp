#include "raster/colour.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/support/text.hpp"
#include "raster/palette_file.hpp"
#include "text/built_in.hpp"
#include "whorl/error.hpp"

namespace whorl {
namespace {

double toLinear(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

/// The nearest sRGB level for each step of linear light. The closest two levels are twenty steps apart.
constexpr int lightSteps = 65'535;

const std::vector<std::uint8_t>& levelsByLight() {
    static const std::vector<std::uint8_t> levels = [] {
        std::vector<std::uint8_t> table;
        for (int level = 0; level < 255; ++level)
            table.resize(static_cast<std::size_t>(toLinear((level + 0.5) / 255) * lightSteps) + 1, level);
        table.resize(lightSteps + 1, 255);
        return table;
    }();
    return levels;
}

}  // namespace

std::optional<Colour> fromHex(std::string_view text) {
    std::string digits = folded(text);
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) return std::nullopt;
    const unsigned long rgb = std::stoul(digits, nullptr, 16);
    return Colour{static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                  static_cast<std::uint8_t>(rgb)};
}

std::string toText(Colour colour) {
    return colour.alpha == 0 ? "none" : fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Colour colour(std::string_view text) {
    if (const std::optional<Colour> hex = fromHex(text)) return *hex;
    std::string name = folded(text);
    std::erase(name, ' ');
    if (name == "none" || name == "transparent") return transparent;
    static const PaletteFile css = parsePalette(builtInFile("data/css-colours.gpl"), "CSS colours");
    const std::size_t index = std::ranges::find(css.names, name) - css.names.begin();
    if (index < css.names.size()) return css.colours[index];
    const std::string hint = suggestion(name, css.names);
    throw UsageError(fmt::format("unknown colour {}{}", inQuotes(text),
                                 hint.empty() ? "; give a CSS name or a hex value like #d50000" : hint));
}

Light toLight(Colour colour) {
    static const std::array<float, 256> linear = [] {
        std::array<float, 256> table{};
        for (int level = 0; level < 256; ++level) table[level] = static_cast<float>(toLinear(level / 255.0));
        return table;
    }();
    const float opacity = static_cast<float>(colour.alpha) / 255;
    return Light{linear[colour.red], linear[colour.green], linear[colour.blue], 1} * opacity;
}

void fromLight(std::span<const Light> lights, Colour* colours, int leastOpaque) {
    const std::uint8_t* const levels = levelsByLight().data();
    const int lift = 255 - leastOpaque;
    for (const Light light : lights) {
        const int alpha = static_cast<int>(light[3] * 510 + 1) >> 1;
        if (alpha <= 0) {
            *colours++ = transparent;
            continue;
        }
        constexpr Light most = Light{} + lightSteps;
        Light steps = light * (lightSteps / light[3]);
        steps = steps > 0 ? steps : Light{};
        const FixedLight step = truncated(steps < most ? steps : most);
        *colours++ = {levels[step[0]], levels[step[1]], levels[step[2]],
                      static_cast<std::uint8_t>(
                          std::min(alpha + std::clamp(lift - (leastOpaque - alpha + 3) / 4, 0, lift), 255))};
    }
}

double luminance(Colour colour) {
    const Light light = toLight(colour);
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2] + 1 - light[3];
}

Colour inkOn(Colour background) { return luminance(background) > 0.2 ? black : white; }

Colour blend(Colour from, Colour to, double share) {
    const auto channel = [&](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

}  // namespace whorl
