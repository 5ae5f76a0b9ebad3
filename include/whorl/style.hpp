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

/// How a diagram shows its cells. Whatever is unset is chosen to suit the frame.
struct DiagramStyle {
    std::optional<CellStyle> cells = {};
    std::optional<Labels> labels = {};
    std::optional<bool> axes = {};
    bool path = false;
    bool grid = false;
    bool noOutlines = false;  ///< Not even the usual ones.
    std::vector<Mark> marks = {};
    std::vector<Box> boxes = {};
    std::vector<Arrow> arrows = {};
    std::vector<PlaceLabel> placeLabels = {};
    std::optional<Colour> annotationColour = {};
    Window axisRoom = {};  ///< The axes leave room for these coordinates too. A plate sets it, to line its panels up.
};

/// The page around a figure. Lengths are in points. In all lettering, $...$ is maths.
struct PageStyle {
    std::string title = {};
    std::optional<double> width = {};
    std::optional<Sheet> sheet = {};  ///< In place of the width.
    std::optional<double> margin = {};
    std::optional<double> textSize = {};
    std::optional<bool> legend = {};
    std::string font = {};
};

/// How pixels are stored.
struct PngStyle {
    std::optional<double> dpi = {};
    Compression compression = Compression::fast;
};

}  // namespace whorl
