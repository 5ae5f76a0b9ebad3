#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "whorl/png.hpp"

namespace whorl {

enum class CellStyle : std::uint8_t { sloane, filled };
enum class Labels : std::uint8_t { number, turn, value, coordinates, none };

struct Box {
    Window window;
    std::string label;
};

/// What a user asked of a diagram. Whatever is unset is chosen to suit the frame.
struct DiagramStyle {
    std::optional<CellStyle> cells;
    std::optional<Labels> labels;
    std::optional<bool> axes;
    std::optional<bool> legend;
    std::optional<double> width;  ///< Of the page, in points.
    Window axisRoom;  ///< The axes leave room for these coordinates too, so that the panels of a plate line up.
    bool path = false;
    bool noOutlines = false;  ///< Not even the usual ones.
    std::vector<std::variant<Cell, Point>> marks;
    std::vector<Box> boxes;
    std::string title;
    std::string font;
};

}  // namespace whorl
