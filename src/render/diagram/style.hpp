#pragma once

#include <optional>
#include <string>
#include <vector>

#include "whorl/png.hpp"

namespace whorl {

enum class CellStyle : std::uint8_t { sloane, filled };
enum class Labels : std::uint8_t { number, turn, value, coordinates, none };

struct Box {
    Window window;
    std::string label;
};

struct Mark {
    Place place;
    std::string label = {};
};

struct Arrow {
    Point from;
    Point to;
    std::string label = {};  ///< At the tail.
};

/// Text that stands on a cell, to name the part of the board around it.
struct PlaceLabel {
    Point point;
    std::string text;
};

/// In points.
struct Sheet {
    double width = 0;
    double height = 0;
};

/// What a user asked of a diagram. Whatever is unset is chosen to suit the frame.
struct DiagramStyle {
    std::optional<CellStyle> cells;
    std::optional<Labels> labels;
    std::optional<bool> axes;
    std::optional<bool> legend;
    std::optional<double> width;  ///< Of the page, in points.
    std::optional<Sheet> sheet;
    std::optional<double> margin;
    std::optional<double> textSize;
    Window axisRoom;  ///< The axes leave room for these coordinates too, so that the panels of a plate line up.
    bool path = false;
    bool grid = false;
    bool noOutlines = false;  ///< Not even the usual ones.
    std::vector<Mark> marks;
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    std::vector<PlaceLabel> placeLabels;
    std::optional<Colour> annotationColour;
    std::string title;
    std::string font;
};

}  // namespace whorl
