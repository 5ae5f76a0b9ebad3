#pragma once

#include "render/diagram/plan.hpp"
#include "render/vector/legend.hpp"

namespace whorl {

/// What a diagram shows: an image if its plan says so, and otherwise a grid with its annotations.
struct DiagramContent {
    IndexScheme scheme;
    ColourTable colours;
    std::vector<std::string> names;  ///< Of the players.
    std::optional<Raster> image = {};
    std::optional<ColourGrid> grid = {};
    Annotations notes = {};

    [[nodiscard]] Colour colourOf(int player, const Stationery& stationery) const {
        return scheme.kind == IndexScheme::Kind::lead ? stationery.ink() : colours[player + 1];
    }
    /// -1 outside the frame.
    [[nodiscard]] int indexAt(Point point) const { return grid ? grid->at(point).value_or(-1) : -1; }
};

/// The board with all that is drawn on and around it.
Figure boardFigure(const DiagramPlan& plan, DiagramContent content);

Legend legendOf(const DiagramPlan& plan, const DiagramContent& content);

/// The cells in aligned plain text, with a key.
std::string textDiagram(const DiagramContent& content, const Region& region, Labels labels, const std::string& title);

// The layers of boardFigure, from the bottom.
void drawFilledCells(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content);
void drawGridLines(Canvas& canvas, const DiagramPlan& plan);
void drawBorder(Canvas& canvas, const DiagramPlan& plan);
void drawOutlines(Canvas& canvas, const DiagramPlan& plan);
void drawTurnMarks(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content);
void drawPath(Canvas& canvas, const DiagramPlan& plan);

/// The steps across the edges of a cell, from its corner i to corner i + 1.
std::vector<Point> neighboursOf(const Board& board);

/// The pens of the last piece placed, and of a player's next cell.
Pen lastPiecePen(double pitch);
Pen nextCellPen(double pitch, Colour colour, int player);

}  // namespace whorl
