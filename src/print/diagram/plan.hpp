#pragma once

#include "core/grid/annotations.hpp"
#include "core/grid/index_scheme.hpp"
#include "print/canvas/figure.hpp"
#include "whorl/style.hpp"

namespace whorl {

/// The text of an annotation, and where it goes.
struct Tag {
    Lines lines;
    Rect place;
    Align align = Align::centre;
    std::optional<std::array<Spot, 2>> leader = {};  ///< A line from its target, if that is some way off.
};

/// Where a diagram's parts go and how much detail fits. It is settled before any game is played.
struct DiagramPlan {
    /// Throws a UsageError for a style that cannot be drawn, and passes on a note about what is left out.
    DiagramPlan(const Region& shown, const IndexScheme& indices, const DiagramStyle& wanted, const Outlines& lines,
                const PageSettings& paper, const Execution& execution, Cell firstCellNumber = 0);

    [[nodiscard]] Spot toPage(Spot spot) const {
        return {board.x + (spot.x - extent.left) * pitch, board.y + (extent.top - spot.y) * pitch};
    }
    [[nodiscard]] Spot centre(Point point) const { return toPage(centreOf(region.board(), point)); }
    [[nodiscard]] Point pointOf(const Place& place) const;
    /// The corners of a cell, scaled about its centre.
    [[nodiscard]] std::vector<Spot> shape(Point point, double scale = 1) const;
    /// The size at which a label fits a cell, if it has that width at size 1.
    [[nodiscard]] double labelSize(double unitWidth) const;
    /// A width in proportion to the cells, as far as print allows.
    [[nodiscard]] double lineWidth(double share, double most) const {
        return std::clamp(share * pitch, settings.lineAmong(pitch), most);
    }

    /// Visits the cells of the region, row by row from the top.
    template <typename Visit>
    void forEachCell(const Visit& visit) const {
        for (Coordinate y = region.bounds.top; y >= region.bounds.bottom; --y) {
            for (Coordinate column = region.bounds.left; column <= region.bounds.right; ++column) {
                if (region.contains(region.pointAt(column, y))) visit(region.pointAt(column, y));
            }
        }
    }

    Region region;
    Extent extent;
    PageSettings settings;
    Outlines outlines;
    DiagramStyle style;  ///< As wanted, with the boxes cut to the frame.
    std::vector<Tag> tags;
    CellStyle cells = CellStyle::sloane;
    Labels labels = Labels::none;
    bool embedded = false;  ///< The cells are an image, not shapes.
    bool signs = false;     ///< The cells have room for signs and hatching.
    bool axes = false;
    bool grid = false;
    double width = 0;
    double height = 0;
    double pitch = 0;  ///< From one cell to the next.
    Rect board;

private:
    void chooseDetail(const IndexScheme& scheme, const DiagramStyle& wanted, const Execution& execution);
    void place(double pageWidth, double leastMargin);
    void checkPointers();
    void makeRoomForTags();
    [[nodiscard]] double widestLabel(Labels kind, const IndexScheme& scheme) const;

    Cell firstNumber_;
};

/// The most cells that can have labels, a grid or the path.
constexpr Cell mostDetailedCells = 1'100'000;

/// Of a window, its whole area.
Cell cellsIn(const Region& region);

/// A cell's label, given its index. Empty if it has none.
std::string labelOf(Labels labels, const Board& board, Point point, int index, const Annotations& notes);

/// A label of more than ten characters is stacked in lines, so that it can be larger.
std::vector<std::string> linesOf(const std::string& label);
/// The room that it needs across, at size 1.
double widthOfLabel(const std::string& label, const Font& font);

/// The corners of a cell on the page.
std::vector<Spot> cellShape(const Board& board, Spot centre, double pitch);

/// The labels that a diagram has unless it is told otherwise. Throws if those asked for do not exist in this game.
Labels labelsFor(const IndexScheme& scheme, std::optional<Labels> wanted);

struct Margins {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// The room around the board that its coordinates need.
Margins axisMargins(const Window& bounds, const PageSettings& settings);

/// Ticks and coordinates along the left and the bottom. They count the columns and rows that --window takes.
void drawAxes(Canvas& canvas, const DiagramPlan& plan);

// Marks, boxes, arrows and the tags that name them.

/// Within the line that is drawn around it.
Rect placeOf(const DiagramPlan& plan, const Box& box);
Rect placeOf(const DiagramPlan& plan, const Mark& mark);
/// From the tail to the tip.
std::array<Spot, 2> shaftOf(const DiagramPlan& plan, const Arrow& arrow);

/// Finds each text a place where it hides nothing that is pointed at, if need be above or below the page.
std::vector<Tag> placeTags(const DiagramPlan& plan);

void drawArrow(Canvas& canvas, const std::array<Spot, 2>& shaft, const Pen& pen);
void drawPointers(Canvas& canvas, const DiagramPlan& plan);
void drawTags(Canvas& canvas, const DiagramPlan& plan);

}  // namespace whorl
