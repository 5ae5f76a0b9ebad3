#pragma once

#include "print/diagram/diagram.hpp"

/// What tells a hole, a piece that was put, and each further kind of piece of a player from the rest.
namespace whorl {

/// They lie under the labels.
void drawHoles(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content);

/// On the pieces, or as rings around the starting position if the cells are too small for that.
void drawSigns(Canvas& canvas, const DiagramPlan& plan, const DiagramContent& content);

std::vector<Legend::Entry> signEntries(const DiagramPlan& plan, const DiagramContent& content);

/// What the diagram cannot show at its size, or nothing.
std::string signsLeftOut(const DiagramPlan& plan, const DiagramContent& content);

}  // namespace whorl
