#pragma once

#include "print/canvas/legend.hpp"
#include "print/diagram/plan.hpp"

namespace whorl {

/// A kind of piece that a player has besides that of their first seat.
struct FurtherPiece {
    std::string name;  ///< With whose it is.
    int player = 0;    ///< From 0.
    int rank = 0;      ///< Among the player's, from 1.
    SeatSet seats = 0;
};

/// A way through the cells: the board's own, or that turned or mirrored.
struct Way {
    Point across{1, 0};  ///< What (1, 0) becomes.
    Point up{0, 1};
    std::optional<int> player = {};  ///< Whose colour it has, if the seats have spirals of their own.
    std::string name = {};
};

constexpr const char* putLabel = "There before turn 1";
constexpr const char* holeLabel = "Hole";

/// What a diagram shows: an image if its plan says so, and otherwise a grid with its annotations.
struct DiagramContent {
    IndexScheme scheme;
    ColourTable colours;
    std::vector<std::string> names;  ///< Of the players.
    std::optional<Raster> image = {};
    std::optional<ColourGrid> grid = {};
    Annotations notes = {};
    std::vector<Point> holes = {};  ///< Those in the frame, sorted.
    std::vector<Point> puts = {};   ///< Likewise.
    std::vector<FurtherPiece> furtherPieces = {};
    std::vector<Way> ways = {Way{}};

    [[nodiscard]] Colour colourOf(int player, const PageSettings& settings) const {
        return scheme.kind == IndexScheme::Kind::lead ? settings.ink() : colours[player + 1];
    }
    /// -1 outside the frame.
    [[nodiscard]] int indexAt(Point point) const { return grid ? grid->at(point).value_or(-1) : -1; }
    [[nodiscard]] bool isHole(Point point) const { return std::ranges::binary_search(holes, point); }
    [[nodiscard]] std::size_t placeOf(const Region& region, Point point) const {
        return notes.placeOf(region.board().column(point), point.y);
    }
    /// Null for any other piece and for an empty cell.
    [[nodiscard]] const FurtherPiece* furtherPieceAt(const Region& region, Point point) const {
        for (const FurtherPiece& piece : furtherPieces) {
            const int seat = notes.seats[placeOf(region, point)];
            if (seat != 0 && (piece.seats & only(seat - 1)) != 0) return &piece;
        }
        return nullptr;
    }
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
void drawPath(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content);

/// The pens of the last piece placed, and of a player's next cell.
Pen lastPiecePen(double pitch);
Pen nextCellPen(double pitch, Colour colour, int player);

// What tells a hole, a piece that was put, and each further kind of piece of a player from the rest.

/// They lie under the labels.
void drawHoles(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content);

/// On the pieces, or as rings around the starting position if the cells are too small for that.
void drawSigns(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content);

std::vector<Legend::Entry> signEntries(const DiagramPlan& plan, const DiagramContent& content);

/// What the diagram cannot show at its size, or nothing.
std::string signsLeftOut(const DiagramPlan& plan, const DiagramContent& content);

}  // namespace whorl
