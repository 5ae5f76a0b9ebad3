// The options of figures for print.
#include "jobs/recipe/option_table.hpp"
#include "jobs/recipe/page_values.hpp"
#include "jobs/recipe/recipe_text.hpp"

namespace whorl::option_table {
namespace {

void setLabels(Picture& picture, Text name) {
    picture.style.labels = chosen<Labels>("label", name, {"number", "turn", "value", "coordinates", "none"});
}

}  // namespace

std::vector<OptionGroup> pageOptions() {
    // clang-format off
    return {
        {"Diagram", "diagram", {
            {"style", "NAME", "sloane (default): circles and slashes; or filled",
             [](Picture& p, Text v) { p.style.cells = chosen<CellStyle>("style", v, {"sloane", "filled"}); }, text},
            {"labels", "WHAT", "number (default), turn, value, coordinates or none", setLabels, text},
            {"mark", "CELL|X,Y[:TEXT]", "Point at a cell; repeatable",
             [](Picture& p, Text v) { p.style.marks.push_back(parseLabelledMark(v)); }, repeated},
            {"box", "X0,Y0,X1,Y1[:TEXT]", "Point at a rectangle; repeatable",
             [](Picture& p, Text v) { p.style.boxes.push_back(parseBox(v)); }, repeated},
            {"arrow", "X0,Y0,X1,Y1[:TEXT]", "An arrow from one cell to another, with text at its tail; repeatable",
             [](Picture& p, Text v) { p.style.arrows.push_back(parseArrow(v)); }, repeated},
            {"label", "X,Y:TEXT", "Text that stands on a cell, such as a region's name; repeatable",
             [](Picture& p, Text v) { p.style.placeLabels.push_back(parsePlaceLabel(v)); }, repeated},
            {"annotation-colour", "COLOUR", "Of marks, boxes, arrows and their text",
             [](Picture& p, Text v) { p.style.annotationColour = parseVisibleColour(v); }, text},
            {"cell-grid", "", "Lines between filled cells",
             [](Picture& p, Text v) { p.style.grid = parseToggle(v); }, toggle},
            {"path", "", "Show the way that the cells are numbered",
             [](Picture& p, Text v) { p.style.path = parseToggle(v); }, toggle},
            {"axes", "", "Coordinates along the edges (default for windows and large frames)",
             [](Picture& p, Text v) { p.style.axes = parseToggle(v); }, toggle},
        }},
        {"Plate", "plate", {
            {"panel", "RECIPE", "A panel's options, such as 'shells=8;style=filled'; repeatable",
             [](Picture& p, Text v) { p.plate.panels.emplace_back().recipe = decodeRecipe(v); }, repeated},
            {"columns", "N", "Panels per row",
             [](Picture& p, Text v) { p.plate.columns = static_cast<int>(parseCount(v, 1, 12)); }},
            {"box-windows", "", "Box each window on the smallest panel of the same game around it",
             [](Picture& p, Text v) { p.plate.boxesWindows = parseToggle(v); }, toggle},
        }},
        {"Page", "diagram,plate,stats,friendly,plies", {
            {"width", "LENGTH", "Of the page: 85mm, 8.5cm, 3.3in or 240pt",
             [](Picture& p, Text v) { p.style.width = parseLength(v); }, text},
            {"paper", "SIZE", "Fill a sheet: A0 to A6, letter, legal or tabloid, perhaps -landscape; or 50x70cm",
             [](Picture& p, Text v) { p.style.sheet = parseSheet(v); }, text},
            {"margin", "LENGTH", "Around everything; by default none, except on paper and posters",
             [](Picture& p, Text v) { p.style.margin = parseMargin(v); }, text},
            {"text-size", "POINTS", "Of legends and annotations; 8 by default, and more on posters",
             [](Picture& p, Text v) { p.style.textSize = parseTextSize(v); }},
            {"title", "TEXT", "A heading. In all lettering, $...$ is maths", [](Picture& p, Text v) { p.style.title = v; }, text},
            {"legend", "", "Explain the colours (default where they need it)",
             [](Picture& p, Text v) { p.style.legend = parseToggle(v); }, toggle},
            {"font", "FAMILY", "An installed font; default DejaVu Sans",
             [](Picture& p, Text v) { p.style.font = v; }, text},
        }},
    };
    // clang-format on
}

}  // namespace whorl::option_table
