#pragma once

#include "whorl/style.hpp"

/// Readers for the values of a page's options. Each throws a UsageError that says how to write the value.
namespace whorl {

/// A cell number or "X,Y", then perhaps ":text".
Mark parseMark(std::string_view text);
/// "X0,Y0,X1,Y1", then perhaps ":text".
Arrow parseArrow(std::string_view text);
/// "X,Y:text".
PlaceLabel parsePlaceLabel(std::string_view text);
Colour parseVisibleColour(std::string_view text);

/// "A2", "letter-landscape" or "50x70cm".
Sheet parseSheet(std::string_view text);
/// A length, in points. It may be 0.
double parseMargin(std::string_view text);
/// "9" or "9pt".
double parseTextSize(std::string_view text);

}  // namespace whorl
