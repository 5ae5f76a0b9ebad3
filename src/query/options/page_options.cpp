// The options of figures for print.
#include "query/options/option_table.hpp"
#include "query/options/option_values.hpp"
#include "query/options/recipe_text.hpp"

namespace whorl::option_table {
namespace {

void readMark(JobDraft& draft, Text given) {
    const Mark mark = parseMark(given);
    draft.part<DiagramStyle>().marks.push_back({renumbered(mark.place, draft), mark.label});
}

Values writeMarks(JobDraft& draft) {
    return valuesOf(draft.part<DiagramStyle>().marks, [&](const Mark& mark) {
        return withText(spelt(mark.place, draft.part<Subject>().firstNumber), mark.label);
    });
}

Values writePanels(JobDraft& draft) {
    return valuesOf(draft.part<Plate>().panels, [](const Job& panel) { return encodeRecipe(recipeOf(panel)); });
}

std::string inPoints(double length) { return fmt::format("{}pt", length); }

}  // namespace

std::vector<OptionGroup> pageOptions() {
    // clang-format off
    return {
        {"Diagram", "diagram", {
            choice<CellStyle>({"style", "NAME", "sloane (default): circles and slashes; or filled"},
                              &DiagramStyle::cells, {"style", {"sloane", "filled"}}),
            choice<Labels>({"labels", "WHAT", "number (default), turn, value, coordinates or none"},
                           &DiagramStyle::labels, {"label", {"number", "turn", "value", "coordinates", "none"}}),
            {"mark", "CELL|X,Y[:TEXT]", "Point at a cell; repeatable", repeated, readMark, writeMarks},
            field({"box", "X0,Y0,X1,Y1[:TEXT]", "Point at a rectangle; repeatable", repeated},
                  &DiagramStyle::boxes, parseBox),
            field({"arrow", "X0,Y0,X1,Y1[:TEXT]", "An arrow from one cell to another, with text at its tail; repeatable",
                   repeated}, &DiagramStyle::arrows, parseArrow),
            field({"label", "X,Y:TEXT", "Text that stands on a cell, such as a region's name; repeatable", repeated},
                  &DiagramStyle::placeLabels, parsePlaceLabel),
            field({"annotation-colour", "COLOUR", "Of marks, boxes, arrows and their text", text},
                  &DiagramStyle::annotationColour, parseVisibleColour),
            flag("cell-grid", "Lines between filled cells", &DiagramStyle::grid),
            flag("path", "Show the way that the cells are numbered", &DiagramStyle::path),
            flag("axes", "Coordinates along the edges (default for windows and large frames)", &DiagramStyle::axes),
        }},
        {"Plate", "plate", {
            // A panel is a job of its own, which readJob() reads.
            {"panel", "RECIPE", "A panel's options, such as 'shells=8;style=filled'; repeatable", repeated,
             [](JobDraft&, Text recipe) { decodeRecipe(recipe); }, writePanels},
            field({"columns", "N", "Panels per row"}, &Plate::columns, Count<int>{1, 12}),
            flag("box-windows", "Box each window on the smallest panel of the same game around it",
                 &Plate::boxesWindows),
        }},
        {"Page", "diagram,plate,stats,prove,friendly,plies", {
            field({"width", "LENGTH", "Of the page: 85mm, 8.5cm, 3.3in or 240pt", text},
                  &PageStyle::width, parseLength, inPoints),
            field({"paper", "SIZE", "Fill a sheet: A0 to A6, letter, legal or tabloid, perhaps -landscape; or 50x70cm",
                   text}, &PageStyle::sheet, parseSheet),
            field({"margin", "LENGTH", "Around everything; by default none, except on paper and posters", text},
                  &PageStyle::margin, parseMargin, inPoints),
            field({"text-size", "POINTS", "Of legends and annotations; 8 by default, and more on posters"},
                  &PageStyle::textSize, parseTextSize),
            field({"title", "TEXT", "A heading. In all lettering, $...$ is maths", text}, &PageStyle::title, asText),
            flag("legend", "Explain the colours (default where they need it)", &PageStyle::legend),
            field({"font", "FAMILY", "An installed font; default DejaVu Sans", text}, &PageStyle::font, asText),
        }},
    };
    // clang-format on
}

}  // namespace whorl::option_table
